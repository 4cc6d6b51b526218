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
  /// The words after the tool's name, without their quotes. Those of further
  /// such tools in the same pipe follow.
  std::vector<std::string> arguments;
};

/// `folder` is what `%S` and `%p` stand for.
std::vector<OptRun> findOptRuns(llvm::StringRef text, llvm::StringRef folder);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_IMPORT_RUNLINES_H
