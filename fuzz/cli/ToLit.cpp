#include "fuzz/cli/Command.h"

tilefuzz::CommandResult tilefuzz::runToLit(CommandLine &) {
  return llvm::createStringError("this command is not built yet");
}
