#include "fuzz/cli/Command.h"

tilefuzz::CommandResult tilefuzz::runReduce(CommandLine &) {
  return llvm::createStringError("this command is not built yet");
}
