// The `main` of an integration test: it calls the kernel once, and prints the
// outputs that matter with `vector.print`.

#ifndef TILEFUZZ_FUZZ_LLVMSTYLE_MAINFUNCTION_H
#define TILEFUZZ_FUZZ_LLVMSTYLE_MAINFUNCTION_H

#include "fuzz/export/Driver.h"
#include "fuzz/llvmstyle/Isolate.h"

namespace tilefuzz {

struct MainOptions {
  /// `vector.print` gives six digits. With this, the test prints whether each
  /// float is right instead.
  bool comparesFloats = false;
  /// The vector lengths to set, under an emulator.
  std::optional<Lengths> lengths;
  /// A constant tensor is copied only if bufferization sees the need. With
  /// this, the test does not rest on that analysis.
  bool copiesTensors = false;
};

/// Adds `main` to `program`, which is a copy of the case's. Gives the pattern
/// that each `vector.print` in it must match.
std::vector<std::string> addMain(mlir::ModuleOp program,
                                 const JudgedCase &judged,
                                 const CheckedCall &call,
                                 const MainOptions &options);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LLVMSTYLE_MAINFUNCTION_H
