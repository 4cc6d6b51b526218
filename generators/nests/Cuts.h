// How one loop of a nest cuts one dimension of an iteration space into tiles.

#ifndef TILEFUZZ_GENERATORS_NESTS_CUTS_H
#define TILEFUZZ_GENERATORS_NESTS_CUTS_H

#include "generators/program/Loops.h"

namespace tilefuzz::generators {

struct Cut {
  /// Which dimension of the iteration space.
  unsigned loop = 0;
  Dim dim;
  /// The part of the dimension that the tiles lie in.
  mlir::OpFoldResult begin, end;
  /// From one tile to the next, and the size of each.
  int64_t step = 1;
  int64_t width = 1;
  /// If above 1, each tile takes every such element from its offset to `end`.
  int64_t stride = 1;
  /// The tiles are 1 wide, and lack this dimension.
  bool drops = false;
  /// What the loop counts: offsets, or tiles, of which the offset is computed.
  enum class Count { Offsets, TilesByAffine, TilesByArith };
  Count count = Count::Offsets;

  bool overlaps() const { return width > step; }
};

/// Tiles that cover `dim` once.
Cut chooseEvenCut(Program &program, unsigned loop, const Dim &dim);
/// One cut for each of some sibling loops. Together they may cover only a part
/// of `dim`, or none of it, and, if `mayRepeat`, some of it twice.
llvm::SmallVector<Cut, 2> chooseCuts(Program &program, unsigned loop,
                                     const Dim &dim, bool mayRepeat);
/// Whether `cuts` visit some element twice.
bool repeats(llvm::ArrayRef<Cut> cuts);

LoopRange getRange(Program &program, const Cut &cut);
/// The tile of the iteration with `index`.
Span getSpan(Program &program, const Cut &cut, mlir::Value index);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_NESTS_CUTS_H
