// The full pipeline: our passes in their order, with bufferization among them.

#ifndef TILEFUZZ_ORACLE_COMPILER_FULLPIPELINE_H
#define TILEFUZZ_ORACLE_COMPILER_FULLPIPELINE_H

#include "oracle/case/Case.h"

#include <array>

namespace tilefuzz {

constexpr llvm::StringLiteral lowerToSmePass = "tilefuzz-lower-to-sme";

/// The function passes of the full pipeline, in order.
constexpr std::array<llvm::StringLiteral, 6> pipelinePasses{
    "tilefuzz-fuse-slices",   "tilefuzz-fuse-buffers",
    "tilefuzz-promote-views", "tilefuzz-hoist-buffers",
    "tilefuzz-vectorize",     "tilefuzz-hoist-accumulators"};

struct FullPipelineOptions {
  /// Stock tiling, which comes first.
  Schedule tiling;
  /// The function passes to run, by name, with the text between their braces.
  std::map<std::string, std::string> passes;

  /// What a bare function gets: every pass that suits `target`.
  static FullPipelineOptions getDefault(Target target);
};

/// One step for each pass. The plain lowering, which follows every schedule,
/// is not among them.
Schedule buildFullPipeline(mlir::ModuleOp program,
                           const FullPipelineOptions &options);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_FULLPIPELINE_H
