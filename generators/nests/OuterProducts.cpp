// A matmul as vectorization leaves it: loops over masked tiles, and inside them
// a loop of outer products that loads and stores its accumulator every time.

#include "generators/chains/Links.h"
#include "generators/nests/Nests.h"
#include "generators/program/Loops.h"
#include "generators/program/Scalars.h"
#include "generators/program/Transfers.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace tilefuzz::generators {

namespace {
/// The loops are (m, n, k), and both inputs have k outermost.
class OuterProductLoops {
public:
  OuterProductLoops(Program &program, const Computation &matmul);
  Shaped build();

private:
  Shaped buildReduction(const Shaped &array, const Slice &tile);
  Shaped addProduct(Value k, const Shaped &array, const Transfer &place,
                    ArrayRef<Transfer> factors);

  Program &program;
  const Computation &matmul;
  /// Of one side of a tile, and of the tile.
  VectorType sideType, tileType;
  OpFoldResult side;
};
} // namespace

/// A ZA tile is loaded from consecutive elements.
static bool hasUnitInnerStride(const Operand &operand) {
  Value value = operand.array.value;
  if (auto type = dyn_cast<MemRefType>(value.getType()))
    return type.isLastDimUnitStride();
  // Bufferization may put a tensor into any view that the program takes.
  return false;
}

OuterProductLoops::OuterProductLoops(Program &program,
                                     const Computation &matmul)
    : program(program), matmul(matmul) {
  Type element = matmul.init.array.getElementType();
  bool contiguous = !program.has(Feature::Views) ||
                    (llvm::all_of(matmul.inputs, hasUnitInnerStride) &&
                     hasUnitInnerStride(matmul.init));
  bool scalable = program.has(Feature::ScalableVectors) && contiguous &&
                  program.choices.chance(80);
  int64_t lanes = 128 / element.getIntOrFloatBitWidth();
  sideType = VectorType::get(lanes, element, scalable);
  tileType = VectorType::get({lanes, lanes}, element, {scalable, scalable});
  side = program.builder.getIndexAttr(lanes);
  if (scalable)
    side = scaleLanes(program, lanes);
}

Shaped OuterProductLoops::addProduct(Value k, const Shaped &array,
                                     const Transfer &place,
                                     ArrayRef<Transfer> factors) {
  SmallVector<Value> sides;
  for (auto [input, factor] : llvm::zip_equal(matmul.inputs, factors)) {
    Transfer row = factor;
    row.indices[0] = k;
    sides.push_back(readVector(program, input.array, sideType, row).value);
  }
  Scalar sum = readVector(program, array, tileType, place);
  auto product =
      program.create<vector::OuterProductOp>(sides[0], sides[1], sum.value);
  sum.value =
      vector::maskOperation(program.builder, product, place.mask)->getResult(0);
  Shaped updated = writeVector(program, sum, array, place);
  if (program.isOnBuffers() && program.choices.chance(35))
    program.create<memref::CopyOp>(array.value, array.value);
  return updated;
}

Shaped OuterProductLoops::buildReduction(const Shaped &array,
                                         const Slice &tile) {
  bool masksRegion = program.choices.chance(40);
  bool throughView = program.choices.chance(60);
  Value zero = program.getIndex(0);
  Transfer place{{}, nullptr, masksRegion};
  SmallVector<Transfer, 2> factors;
  SmallVector<OpFoldResult> counts;
  for (const Span &span : tile) {
    Value offset = program.materialize(span.offset);
    counts.push_back(program.getExtent(span.dim));
    factors.push_back({{zero, offset},
                       createMask(program, sideType, counts.back()),
                       masksRegion});
    place.indices.push_back(throughView ? zero : offset);
  }
  place.mask = createMask(program, tileType, counts);

  LoopRange range = countTo(program, program.getExtent(matmul.loops[2]));
  Shaped part = throughView ? extractSlice(program, array, tile) : array;
  part = buildFor(program, range, part, [&](Value k, const Shaped &carried) {
    return addProduct(k, carried, place, factors);
  });
  return throughView ? applyUpdate(program, {part, tile}, array) : part;
}

Shaped OuterProductLoops::build() {
  Bound bound = getContractionBound(program, matmul);
  Shaped result = buildTileLoops(program, ArrayRef(matmul.loops).take_front(2),
                                 side, matmul.init.array,
                                 [&](const Shaped &carried, const Slice &tile) {
                                   return buildReduction(carried, tile);
                                 });
  for (const Operand &input : matmul.inputs)
    program.noteRead(input.array);
  program.raiseBound(result, bound);
  return result;
}

Shaped appendOuterProductLoops(Chain &chain) {
  Contraction contraction{chain.takeCurrent(2, 2), {{2, 0}, {2, 1}, {0, 1}}};
  contraction.sumType = contraction.known.getElementType();
  Computation matmul = planContraction(chain, contraction);
  return OuterProductLoops(chain.program, matmul).build();
}

} // namespace tilefuzz::generators
