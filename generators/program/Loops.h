// Builds loops that update one array, on tensors or on buffers alike.

#ifndef TILEFUZZ_GENERATORS_PROGRAM_LOOPS_H
#define TILEFUZZ_GENERATORS_PROGRAM_LOOPS_H

#include "generators/program/Views.h"

namespace tilefuzz::generators {

struct LoopRange {
  mlir::OpFoldResult begin, end, step;
};
/// From zero, in steps of one.
LoopRange countTo(Program &program, mlir::OpFoldResult end);

/// The result has the bound that one iteration leaves. Where values grow from
/// one iteration to the next, the caller raises it.
Shaped buildFor(
    Program &program, const LoopRange &range, const Shaped &array,
    llvm::function_ref<Shaped(mlir::Value index, const Shaped &carried)> body);

/// The new contents of a slice. On buffers they are in place already.
struct Update {
  Shaped part;
  /// Absent for the whole array, which only `scf.for` can update.
  std::optional<Slice> slice;
};
Shaped applyUpdate(Program &program, const Update &update, const Shaped &array);

enum class LoopKind { For, Forall, Parallel, AffineParallel };
using UpdateBody =
    llvm::function_ref<Update(mlir::ValueRange indices, const Shaped &carried)>;

/// `scf.for` takes one range. Only it and `scf.forall` take tensors.
/// `affine.parallel` needs constant ranges, and gives way to `scf.parallel`.
Shaped buildLoop(Program &program, LoopKind kind,
                 llvm::ArrayRef<LoopRange> ranges, const Shaped &array,
                 UpdateBody body);

/// Loops that cover `dims` with tiles of `side`, the last of them partial.
using TileBody =
    llvm::function_ref<Shaped(const Shaped &carried, const Slice &tile)>;
Shaped buildTileLoops(Program &program, llvm::ArrayRef<Dim> dims,
                      mlir::OpFoldResult side, const Shaped &array,
                      TileBody body);

/// Runs `body`, which works on buffers, under `condition`.
void buildIf(Program &program, mlir::Value condition,
             llvm::function_ref<void()> body);
/// Whether `index` is not `value`.
mlir::Value differsFrom(Program &program, mlir::Value index, int64_t value);

/// The least of `results`, over `operands` as dimensions. Constants fold.
mlir::OpFoldResult computeIndex(Program &program,
                                llvm::ArrayRef<mlir::AffineExpr> results,
                                llvm::ArrayRef<mlir::OpFoldResult> operands);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_PROGRAM_LOOPS_H
