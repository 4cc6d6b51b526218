// The ops that stand between two levels of a nest.

#include "generators/nests/Tiles.h"

#include "generators/core/Table.h"
#include "generators/program/Loops.h"
#include "generators/program/Scalars.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;

namespace tilefuzz::generators {

/// The tile's sizes make it static, bounded, invariant or none of these.
static Shaped createScratch(Program &program, const Shaped &like) {
  Shaped scratch = program.createEmpty(like.dims, like.getElementType());
  auto allocation = scratch.value.getDefiningOp<memref::AllocOp>();
  if (allocation && program.choices.chance(10))
    allocation.setAlignment(program.choices.pick({16, 256}));
  return scratch;
}

static void freeScratch(Program &program, const Shaped &scratch) {
  if (!program.isOnBuffers())
    return;
  program.create<memref::DeallocOp>(program.choices.chance(6)
                                        ? hideSizes(program, scratch).value
                                        : scratch.value);
}

/// Negates `input` only in whole tiles, so that a wrong size of `scratch`
/// shows.
static Shaped negateBySize(Program &program, const Shaped &input,
                           const Shaped &scratch, unsigned dimension) {
  Value size =
      program.create<memref::DimOp>(scratch.value, program.getIndex(dimension));
  Value partial = differsFrom(program, size, scratch.dims[dimension].size);
  return buildGeneric(
      program, Computation::elementwise(input, scratch),
      [&](ArrayRef<Scalar> inputs, Scalar) {
        Scalar negated = negate(program, inputs[0]);
        return Scalar{program.create<arith::SelectOp>(partial, inputs[0].value,
                                                      negated.value),
                      negated.bound};
      });
}

static Shaped passThrough(Program &, const Computation &tile, InnerNest inner) {
  return inner(tile);
}

static Shaped stageInput(Program &program, const Computation &tile,
                         InnerNest inner) {
  Computation staged = tile;
  Shaped &input =
      staged.inputs[program.choices.below(tile.inputs.size())].array;
  Shaped scratch = createScratch(program, input);
  const Dim *varying =
      llvm::find_if(scratch.dims, [](const Dim &dim) { return dim.extent; });
  if (program.isOnBuffers() && varying != scratch.dims.end() &&
      program.choices.chance(50))
    input =
        negateBySize(program, input, scratch, varying - scratch.dims.begin());
  else
    input = buildNegation(program, input, scratch);
  Shaped result = inner(staged);
  freeScratch(program, scratch);
  return result;
}

/// Works on a negated copy of the init, and negates the result back.
static Shaped stageInit(Program &program, const Computation &tile,
                        InnerNest inner) {
  const Shaped &init = tile.init.array;
  Shaped scratch = createScratch(program, init);
  Computation staged = tile;
  staged.init.array = buildNegation(program, init, scratch);
  Shaped result = buildNegation(program, inner(staged), init);
  freeScratch(program, scratch);
  return result;
}

static Shaped stageUnderCondition(Program &program, const Computation &tile,
                                  InnerNest inner) {
  buildIf(program, program.addOpaque(program.builder.getI1Type(), 1),
          [&] { stageInput(program, tile, inner); });
  return tile.init.array;
}

static Shaped fillInit(Program &program, const Computation &tile,
                       InnerNest inner) {
  Computation filled = tile;
  Shaped &init = filled.init.array;
  init = buildFill(program,
                   chooseScalar(program, init.getElementType(), narrowestBound),
                   init);
  return inner(filled);
}

static Shaped negateResult(Program &program, const Computation &tile,
                           InnerNest inner) {
  Shaped result = inner(tile);
  return buildNegation(program, result, result);
}

/// Between two ops on the init's view, changes one of its elements through the
/// buffer that it views.
static Shaped bypassView(Program &program, const Computation &tile,
                         InnerNest inner) {
  Shaped result = inner(tile);
  if (auto view = result.value.getDefiningOp<memref::SubViewOp>()) {
    Shaped viewed{view.getSource(), {}, result.storage};
    auto corner =
        llvm::map_to_vector(view.getMixedOffsets(), [&](OpFoldResult offset) {
          return program.materialize(offset);
        });
    writeElement(program, negate(program, readElement(program, viewed, corner)),
                 viewed, corner);
  }
  return buildNegation(program, result, result);
}

static bool hasBuffers(const Program &program) { return program.isOnBuffers(); }
static bool hasTensors(const Program &program) { return !hasBuffers(program); }

using Surrounding = Shaped (*)(Program &, const Computation &, InnerNest);
static constexpr Row<Program, Surrounding> surroundings[] = {
    {nullptr, 20, passThrough},
    {hasTensors, 65, passThrough},
    {nullptr, 4, stageInput},
    {hasBuffers, 34, stageInput},
    {nullptr, 1, stageInit},
    {hasBuffers, 26, stageInit},
    {hasBuffers, 6, stageUnderCondition},
    {hasBuffers, 10, bypassView},
    {nullptr, 3, fillInit},
    {nullptr, 4, negateResult},
};

Shaped surroundTile(Program &program, const Computation &tile,
                    InnerNest inner) {
  return chooseRow(program.choices, surroundings, program)(program, tile,
                                                           inner);
}

} // namespace tilefuzz::generators
