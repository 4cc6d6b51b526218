// Builds the loops of scf and affine.

#include "generators/program/Loops.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace tilefuzz::generators {

LoopRange countTo(Program &program, OpFoldResult end) {
  return {program.builder.getIndexAttr(0), end,
          program.builder.getIndexAttr(1)};
}

static SmallVector<Value> getInits(const Program &program,
                                   const Shaped &array) {
  if (program.isOnBuffers())
    return {};
  return {array.value};
}

/// `array`, as the body of `loop` knows it.
static Shaped getCarried(LoopLikeOpInterface loop, Shaped array) {
  if (loop->getNumResults() != 0)
    array.value = loop.getRegionIterArgs().front();
  return array;
}

static Shaped noteLoop(Program &program, Operation *loop, const Shaped &array,
                       const Shaped &updated) {
  return program.noteWrite(
      loop, array,
      std::max(program.getBound(array), program.getBound(updated)));
}

Shaped buildFor(Program &program, const LoopRange &range, const Shaped &array,
                function_ref<Shaped(Value, const Shaped &)> body) {
  auto loop = program.create<scf::ForOp>(
      program.materialize(range.begin), program.materialize(range.end),
      program.materialize(range.step), getInits(program, array));
  OpBuilder::InsertionGuard guard(program.builder);
  program.builder.setInsertionPointToStart(loop.getBody());
  Shaped updated = body(loop.getInductionVar(), getCarried(loop, array));
  if (!program.isOnBuffers())
    program.create<scf::YieldOp>(updated.value);
  return noteLoop(program, loop, array, updated);
}

Shaped applyUpdate(Program &program, const Update &update,
                   const Shaped &array) {
  if (program.isOnBuffers())
    return array;
  if (!update.slice)
    return update.part;
  return insertSlice(program, update.part, array, *update.slice);
}

static bool areConstant(ArrayRef<OpFoldResult> indices) {
  return getConstantIntValues(indices).has_value();
}

static Operation *createAffineParallel(Program &program,
                                       ArrayRef<OpFoldResult> begins,
                                       ArrayRef<OpFoldResult> ends,
                                       ArrayRef<OpFoldResult> steps) {
  auto getMaps = [&](ArrayRef<OpFoldResult> indices) {
    return llvm::map_to_vector(indices, [&](OpFoldResult index) {
      return program.builder.getConstantAffineMap(*getConstantIntValue(index));
    });
  };
  return program.create<affine::AffineParallelOp>(
      TypeRange(), ArrayRef<arith::AtomicRMWKind>(), getMaps(begins),
      ValueRange(), getMaps(ends), ValueRange(), *getConstantIntValues(steps));
}

static Operation *createParallelLoop(Program &program, LoopKind kind,
                                     ArrayRef<LoopRange> ranges,
                                     const Shaped &array) {
  SmallVector<OpFoldResult> begins, ends, steps;
  for (const LoopRange &range : ranges) {
    begins.push_back(range.begin);
    ends.push_back(range.end);
    steps.push_back(range.step);
  }
  if (kind == LoopKind::Forall)
    return program.create<scf::ForallOp>(
        begins, ends, steps, getInits(program, array), std::nullopt);
  if (kind == LoopKind::AffineParallel && areConstant(begins) &&
      areConstant(ends))
    return createAffineParallel(program, begins, ends, steps);
  auto getValues = [&](ArrayRef<OpFoldResult> indices) {
    return llvm::map_to_vector(indices, [&](OpFoldResult index) {
      return program.materialize(index);
    });
  };
  return program.create<scf::ParallelOp>(getValues(begins), getValues(ends),
                                         getValues(steps));
}

Shaped buildLoop(Program &program, LoopKind kind, ArrayRef<LoopRange> ranges,
                 const Shaped &array, UpdateBody body) {
  if (kind == LoopKind::For)
    return buildFor(program, llvm::getSingleElement(ranges), array,
                    [&](Value index, const Shaped &carried) {
                      return applyUpdate(program, body(index, carried),
                                         carried);
                    });

  Operation *loop = createParallelLoop(program, kind, ranges, array);
  Block &block = loop->getRegion(0).front();
  OpBuilder::InsertionGuard guard(program.builder);
  program.builder.setInsertionPointToStart(&block);
  Shaped carried = getCarried(cast<LoopLikeOpInterface>(loop), array);
  Update update = body(block.getArguments().take_front(ranges.size()), carried);
  if (!program.isOnBuffers()) {
    program.builder.setInsertionPointToStart(
        cast<scf::ForallOp>(loop).getTerminator().getBody());
    insertSliceInParallel(program, update.part, carried, *update.slice);
  }
  return noteLoop(program, loop, array, update.part);
}

Shaped buildTileLoops(Program &program, ArrayRef<Dim> dims, OpFoldResult side,
                      const Shaped &array, TileBody body) {
  if (dims.empty())
    return body(array, {});
  LoopRange range = countTo(program, program.getExtent(dims.front()));
  range.step = side;
  return buildFor(
      program, range, array, [&](Value index, const Shaped &carried) {
        AffineExpr offset, end, width;
        bindDims(program.builder.getContext(), offset, end, width);
        OpFoldResult extent = computeIndex(program, {end - offset, width},
                                           {index, range.end, side});
        Span span{index, makeDim(extent, dims.front().size)};
        return buildTileLoops(program, dims.drop_front(), side, carried,
                              [&](const Shaped &inner, Slice tile) {
                                tile.insert(tile.begin(), span);
                                return body(inner, tile);
                              });
      });
}

void buildIf(Program &program, Value condition, function_ref<void()> body) {
  auto branch = program.create<scf::IfOp>(condition, /*withElseRegion=*/false);
  OpBuilder::InsertionGuard guard(program.builder);
  program.builder.setInsertionPointToStart(branch.thenBlock());
  body();
}

Value differsFrom(Program &program, Value index, int64_t value) {
  return program.create<arith::CmpIOp>(arith::CmpIPredicate::ne, index,
                                       program.getIndex(value));
}

OpFoldResult computeIndex(Program &program, ArrayRef<AffineExpr> results,
                          ArrayRef<OpFoldResult> operands) {
  auto map =
      AffineMap::get(operands.size(), 0, results, program.builder.getContext());
  if (results.size() == 1)
    return affine::makeComposedFoldedAffineApply(program.builder, program.loc,
                                                 map, operands);
  return affine::makeComposedFoldedAffineMin(program.builder, program.loc, map,
                                             operands);
}

} // namespace tilefuzz::generators
