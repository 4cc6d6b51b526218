// Loops that move a matrix through ZA, tile by tile. Masks keep the result the
// same at every vector length.

#include "generators/nests/Nests.h"
#include "generators/program/Loops.h"
#include "generators/program/Scalars.h"
#include "generators/program/Transfers.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace tilefuzz::generators {

namespace {
/// One tile of the inputs, and the array that it goes to.
struct TileSite {
  /// The tile's place in an input, or in the transpose of one.
  Transfer getPlace(bool transposed = false) const;
  Scalar read(const Shaped &input, const Transfer &place) const {
    return readVector(program, input, type, place,
                      program.choices.pick({0, 0, 7}));
  }

  Program &program;
  VectorType type;
  ArrayRef<Shaped> inputs;
  const Shaped &output;
  const Slice &tile;
};

struct TileMove {
  Shaped (*build)(const TileSite &);
  bool transposes = false;
  /// It takes several inputs, and stacks them in the output.
  bool stacks = false;
};
} // namespace

Transfer TileSite::getPlace(bool transposed) const {
  Transfer place;
  SmallVector<OpFoldResult> counts;
  for (const Span &span : llvm::reverse_conditionally(tile, transposed)) {
    place.indices.push_back(program.materialize(span.offset));
    counts.push_back(program.getExtent(span.dim));
  }
  place.mask = createMask(program, type, counts);
  return place;
}

static Shaped copyTile(const TileSite &site) {
  Transfer place = site.getPlace();
  return writeVector(site.program, site.read(site.inputs[0], place),
                     site.output, place);
}

static Shaped transposeTile(const TileSite &site) {
  Program &program = site.program;
  Transfer from = site.getPlace();
  Transfer to = site.getPlace(/*transposed=*/true);
  Transfer *permuted = program.choices.pick<Transfer *>({nullptr, &from, &to});
  if (permuted)
    permuted->permutation = AffineMap::getPermutationMap(
        ArrayRef<unsigned>{1, 0}, site.type.getContext());
  Scalar tile = site.read(site.inputs[0], from);
  if (!permuted)
    tile.value = program.create<vector::TransposeOp>(tile.value,
                                                     ArrayRef<int64_t>{1, 0});
  return writeVector(program, tile, site.output, to);
}

static VectorType getSideType(VectorType tile) {
  return VectorType::Builder(tile).dropDim(0);
}

/// Reads each column of the tile, and writes it as a row.
static Shaped transposeByColumns(const TileSite &site) {
  Program &program = site.program;
  VectorType side = getSideType(site.type);
  Value row = program.materialize(site.tile[0].offset);
  Value mask = createMask(program, side, program.getExtent(site.tile[0].dim));
  LoopRange range = countTo(program, program.getExtent(site.tile[1].dim));
  return buildFor(
      program, range, site.output, [&](Value index, const Shaped &carried) {
        AffineExpr first, second;
        bindDims(side.getContext(), first, second);
        Value column = program.materialize(computeIndex(
            program, first + second, {site.tile[1].offset, index}));
        Transfer from{{row, column}, mask};
        from.permutation = AffineMap::get(2, 0, first);
        return writeVector(program,
                           readVector(program, site.inputs[0], side, from),
                           carried, {{column, row}, mask});
      });
}

static Shaped repeatFirstRow(const TileSite &site) {
  Program &program = site.program;
  VectorType side = getSideType(site.type);
  Transfer place = site.getPlace();
  Transfer from{{program.getIndex(0), place.indices[1]},
                createMask(program, side, program.getExtent(site.tile[1].dim))};
  Scalar row = readVector(program, site.inputs[0], side, from);
  return writeVector(program, broadcast(program, row, site.type), site.output,
                     place);
}

static Shaped fillTile(const TileSite &site) {
  Program &program = site.program;
  Scalar tile{program.getConstant(site.type, program.choices.pick({0, 3})), 3};
  if (program.choices.chance(40))
    tile =
        broadcast(program, chooseScalar(program, site.type.getElementType(), 9),
                  site.type);
  return writeVector(program, tile, site.output, site.getPlace());
}

/// All the tiles are live at once, which may be more than ZA holds.
static Shaped stackTiles(const TileSite &site) {
  Program &program = site.program;
  Transfer place = site.getPlace();
  SmallVector<std::pair<int64_t, Scalar>> tiles;
  for (const Shaped &input : site.inputs)
    tiles.emplace_back(tiles.size() * input.dims[0].size,
                       site.read(input, place));
  shuffle(program.choices, tiles);
  Shaped output = site.output;
  for (auto [firstRow, tile] : tiles) {
    place.indices[0] = program.materialize(
        computeIndex(program, program.builder.getAffineDimExpr(0) + firstRow,
                     site.tile[0].offset));
    output = writeVector(program, tile, output, place);
  }
  return output;
}

/// A window on a new argument, perhaps with strides.
static Shaped addWindow(Program &program, ArrayRef<Dim> dims, Type element) {
  Dims outer(dims);
  for (Dim &dim : outer)
    dim.resize(2 * dim.size);
  Shaped whole = program.addArgument(outer, element, 9);
  return extractSlice(program, whole, chooseWindow(program, outer, dims));
}

Shaped appendTileMoves(Chain &chain) {
  Program &program = chain.program;
  Choices &choices = chain.choices;
  auto move =
      chooseWeighted<TileMove>(choices, {{4, {copyTile}},
                                         {6, {transposeTile, true}},
                                         {2, {transposeByColumns, true}},
                                         {2, {repeatFirstRow}},
                                         {1, {fillTile}},
                                         {3, {stackTiles, false, true}}});
  SmallVector<Shaped> inputs{chain.takeCurrent(2, 2)};
  Dims dims = inputs[0].dims;
  Type element = inputs[0].getElementType();
  if (program.has(Feature::Views) && choices.chance(40))
    inputs[0] = addWindow(program, dims, element);
  for (int64_t more = move.stacks ? choices.between(1, 5) : 0; more > 0; --more)
    inputs.push_back(chain.supplyInput(dims, element, unbounded));
  Dims outputDims = dims;
  outputDims[0] = {dims[0].size * int64_t(inputs.size()), dims[0].dynamic};
  if (move.transposes)
    std::swap(outputDims[0], outputDims[1]);
  Shaped output =
      chain.supplyAccumulator(outputDims, element, getExactLimit(element));

  int64_t lanes = 128 / element.getIntOrFloatBitWidth();
  // LLVM 22 cannot split a broadcast into tiles.
  bool splits = move.build == copyTile || move.transposes;
  if (splits && choices.chance(25))
    lanes *= 2;
  auto type = VectorType::get({lanes, lanes}, element, {true, true});
  for (const Shaped &input : inputs)
    program.noteRead(input);
  return buildTileLoops(program, dims, scaleLanes(program, lanes), output,
                        [&](const Shaped &carried, const Slice &tile) {
                          return move.build(
                              {program, type, inputs, carried, tile});
                        });
}

} // namespace tilefuzz::generators
