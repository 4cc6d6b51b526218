#include "fuzz/cli/Command.h"

tilefuzz::CommandResult tilefuzz::runMerge(CommandLine &) {
  return llvm::createStringError("this command is not built yet");
}
