#include "fuzz/flags/CommandLine.h"

using namespace llvm;
using namespace tilefuzz;

void tilefuzz::report(StringRef kind, const Twine &text) {
  outs().flush();
  errs() << ("tilefuzz: " + kind + ": " + text + "\n").str();
}

Error CommandLine::parse() {
  std::string complaint;
  raw_string_ostream stream(complaint);
  if (cl::ParseCommandLineOptions(arguments.size(), arguments.data(), "",
                                  &stream))
    return Error::success();
  // LLVM prints its complaint about a flag's value itself.
  StringRef first =
      StringRef(complaint).split('\n').first.split("  Try: ").first;
  first = first.split(": ").second;
  return createStringError((first.empty() ? "bad usage." : first) +
                           " See 'tilefuzz " + command.getName() + " --help'.");
}
