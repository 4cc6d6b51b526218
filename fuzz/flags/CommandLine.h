// A command line to declare flags on, and the exit status that it ends in.

#ifndef TILEFUZZ_FUZZ_FLAGS_COMMANDLINE_H
#define TILEFUZZ_FUZZ_FLAGS_COMMANDLINE_H

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"

namespace tilefuzz {

enum class ExitStatus {
  NothingNew = 0,
  NewFinding = 1,
  /// Bad usage, unreadable input, a broken environment, or nothing compared.
  Trouble = 2,
};

class CommandLine {
public:
  CommandLine(llvm::StringRef name, llvm::StringRef description,
              llvm::ArrayRef<const char *> arguments)
      : command(name, description), arguments(arguments) {}

  /// The modifier that puts a flag on this command line.
  llvm::cl::sub sub() { return {command}; }
  /// Prints the help and exits, if that is asked for.
  llvm::Error parse();

private:
  llvm::cl::SubCommand command;
  llvm::ArrayRef<const char *> arguments;
};

using CommandResult = llvm::Expected<ExitStatus>;

/// Prints "tilefuzz: KIND: TEXT" on standard error.
void report(llvm::StringRef kind, const llvm::Twine &text);

/// The value of `flag`, if it was given.
template <typename T>
std::optional<T> getIfGiven(const llvm::cl::opt<T> &flag) {
  return flag.getNumOccurrences() ? std::optional<T>(flag) : std::nullopt;
}

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_FLAGS_COMMANDLINE_H
