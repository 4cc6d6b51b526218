// One op of the program, as a script transforms it step by step.

#ifndef TILEFUZZ_GENERATORS_SCHEDULE_SUBJECT_H
#define TILEFUZZ_GENERATORS_SCHEDULE_SUBJECT_H

#include "generators/schedule/PartialSchedule.h"

namespace tilefuzz::generators {

struct SubjectLoop {
  /// An upper bound, unless it is static.
  int64_t size = 1;
  bool isStatic = false;
  bool isReduction = false;
  /// Whether loops around the op cut this one.
  bool isTiled = false;
};

struct Subject {
  Subject(PartialSchedule &partial, const TopLevelOp &entry);

  bool isOnTensors() const { return partial.mayHave(Tensors); }
  int64_t countPoints() const;
  unsigned countReductions() const;

  PartialSchedule &partial;
  /// The op as it was built.
  mlir::Operation *op;
  Handle handle;
  llvm::SmallVector<SubjectLoop> loops;
  /// The loops of the last tiling, outermost first.
  llvm::SmallVector<Handle> around;
  bool isInForall = false;
  /// The handle has exactly one op, with the operands that it was built with
  /// or slices of them.
  bool isIntact = true;
  /// The op still has the name that it was built with.
  bool isAsNamed = true;
  /// Producers were moved, and so are no longer what their tags stand for.
  bool hasFused = false;
  /// The handle is used up, or the op's loops are no longer known.
  bool isFinished = false;
};

// The moves, each of which is a row of the table in Tactics.cpp.

// TilingMoves.cpp
void tileUsingFor(Subject &subject);
void tileUsingForall(Subject &subject);
void tileAndFuse(Subject &subject);
void fuseProducers(Subject &subject);
void tileReductionUsingFor(Subject &subject);
void tileReductionUsingForall(Subject &subject);
void splitReduction(Subject &subject);
void split(Subject &subject);
void tileWindowsAndDecompose(Subject &subject);

// DataMoves.cpp
void pad(Subject &subject);
void padIterationSpace(Subject &subject);
void pack(Subject &subject);
void lowerPacking(Subject &subject);
void promote(Subject &subject);
void vectorizeWhole(Subject &subject);
void vectorizeWithMasks(Subject &subject);
void vectorizeScalably(Subject &subject);
void vectorizeForSme(Subject &subject);

// FusionMoves.cpp
void fuseConsumer(Subject &subject);
void fuseAndYield(Subject &subject);
void splitUnevenly(Subject &subject);
void packGreedily(Subject &subject);
void unrollAndJam(Subject &subject);

/// The first op that uses a result of the subject's, and can be tiled; or null.
mlir::Operation *findConsumer(const Subject &subject);
/// Sizes for some of the parallel loops, of which there must be one.
llvm::SmallVector<int64_t> chooseParallelTiles(Subject &subject);
/// `tile_using_for` with these `sizes`, of which 0 leaves a loop whole.
void tileBy(Subject &subject, llvm::ArrayRef<int64_t> sizes);
/// The ops that compute operands of `op`, and can be tiled.
llvm::SmallVector<mlir::Operation *> findProducers(mlir::Operation *op);
void fuseInto(Script &script, mlir::Operation *producer, const Handle &loop);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_SCHEDULE_SUBJECT_H
