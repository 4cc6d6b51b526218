// Questions about IR that decide how it can be checked.

#ifndef TILEFUZZ_ORACLE_JUDGE_PROGRAMFACTS_H
#define TILEFUZZ_ORACLE_JUDGE_PROGRAMFACTS_H

#include "oracle/judge/Judgement.h"

namespace tilefuzz {

struct ProgramFacts {
  bool hasTensors = false;
  /// What it computes may depend on the vector length.
  bool isScalable = false;
  bool hasParallelLoops = false;
  bool hasArmOps = false;
  /// Those, or ops of the LLVM dialect.
  bool hasTargetOps = false;
  /// It has intrinsics of ArmSME.
  bool usesZa = false;
  unsigned allocations = 0;
  /// The most that it assumes of any buffer's alignment.
  uint64_t assumedAlignment = 1;

  static ProgramFacts of(mlir::ModuleOp module);
};

/// Adds the ops and the element types of `module` to `coverage`.
void noteContents(mlir::ModuleOp module, Coverage &coverage);

/// The names of the placeholders within `root`.
std::set<std::string> findPlaceholders(mlir::Operation *root);

/// False if every use of `memref`, and of its views, only reads.
bool mayBeWritten(mlir::Value memref);

/// Whether `now` is `original`, but for tensors that have become memrefs, and
/// for memory spaces.
bool isSameUpToBufferization(mlir::FunctionType original,
                             mlir::FunctionType now);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_PROGRAMFACTS_H
