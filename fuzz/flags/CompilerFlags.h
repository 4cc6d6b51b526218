// The flags that name the user's compiler, and the one to compare it with.

#ifndef TILEFUZZ_FUZZ_FLAGS_COMPILERFLAGS_H
#define TILEFUZZ_FUZZ_FLAGS_COMPILERFLAGS_H

#include "fuzz/flags/CommandLine.h"
#include "oracle/judge/Oracle.h"

namespace tilefuzz {

class CompilerFlags {
public:
  explicit CompilerFlags(CommandLine &line);

  /// Finds and probes the programs. `flags` has those that load the plugins,
  /// and gets those that name the programs again.
  llvm::Error resolve(OracleOptions &oracle,
                      std::vector<std::string> &flags) const;

private:
  llvm::cl::opt<std::string> opt;
  llvm::cl::opt<std::string> toolchain;
  llvm::cl::opt<std::string> baseline;
};

/// Finds and probes `given`, and makes it the mlir-opt of `tools`.
llvm::Error useOpt(llvm::StringRef given, Tools &tools, double seconds);

std::string makeAbsolute(llvm::StringRef path);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_FLAGS_COMPILERFLAGS_H
