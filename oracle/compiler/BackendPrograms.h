// The user's mlir-translate, opt and llc, and what they can do.

#ifndef TILEFUZZ_ORACLE_COMPILER_BACKENDPROGRAMS_H
#define TILEFUZZ_ORACLE_COMPILER_BACKENDPROGRAMS_H

#include "oracle/compiler/ToolCall.h"

namespace tilefuzz {

struct BackendPrograms {
  /// Both are empty for none.
  std::string translate;
  std::string llc;
  /// LLVM's `opt`. Empty if the toolchain lacks it.
  std::string optimizer;
  Batching batching = Batching::None;
};

/// Finds out what `programs` can do. Fails if one does not do its job.
llvm::Error probe(BackendPrograms &programs, double seconds);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_BACKENDPROGRAMS_H
