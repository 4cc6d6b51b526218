// What the RUN lines of a lit test do to the test's own file.

#ifndef TILEFUZZ_ORACLE_IMPORT_RUNLINES_H
#define TILEFUZZ_ORACLE_IMPORT_RUNLINES_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace tilefuzz {

/// One RUN line that gives `%s` to an `mlir-opt` or a tool like it.
struct OptRun {
  unsigned line = 0;
  /// As the line spells it. Of several, the first that is not `mlir-opt`.
  std::string tool;
  /// The words after the tool's name, without their quotes. Those of the tools
  /// that the IR has come through, in pipes or in files, go first.
  std::vector<std::string> arguments;
  /// The file of `split-file` that it starts from; empty for the whole test.
  std::string section;
  /// A word that only lit's configuration or the shell can expand, if any.
  std::string unknownWord;
};

struct OptRuns {
  std::vector<OptRun> followed;
  /// The first line on which such a tool gets something else, or is expected to
  /// fail. Zero if there is none.
  unsigned firstOtherLine = 0;
};

/// `folder` is what `%S` and `%p` stand for.
OptRuns findOptRuns(llvm::StringRef text, llvm::StringRef folder);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_IMPORT_RUNLINES_H
