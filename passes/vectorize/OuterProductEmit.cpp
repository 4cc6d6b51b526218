// Emits a contraction as outer products, in the shape that the stock ArmSME
// passes recognise: every mask comes from vector.create_mask, and a widening
// instruction is a chain of two or four products of extended vectors.

#include "passes/vectorize/Forms.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace tilefuzz;
using Factor = OuterProductForm::Factor;

namespace {

/// A factor, within the loops.
struct Side {
  const Factor &factor;
  Access access;
  Value length, remaining, mask;
};

class Emitter {
public:
  Emitter(LoopNest &nest, const OuterProductForm &form)
      : nest(nest), builder(nest.builder), loc(nest.loc), ways(form.ways),
        reductions(getReductionLoops(nest.op)), rows{form.rows},
        columns{form.columns} {}

  void emit();

private:
  Access pack(const Factor &factor);
  void emitMatrixOf(Access &output);
  void emitSideLoop(Side &side, Access &matrix, function_ref<void()> body);
  void emitTile(Access &matrix);
  void emitUpdate(Access &matrix);
  Value emitLaterProduct(Value sum, unsigned step);
  Value emitProduct(Value sum, Value rowMask, Value columnMask);

  LoopNest &nest;
  OpBuilder &builder;
  const Location loc;
  const unsigned ways;
  const SmallVector<unsigned> reductions;
  Side rows, columns;
  Value tileMask;
};

} // namespace

static AffineMap getProjection(LoopNest &nest, ArrayRef<unsigned> loops) {
  return AffineMap::getMultiDimMapWithTargets(nest.op.getNumLoops(), loops,
                                              nest.op.getContext());
}

/// Copies a factor so that its vectors are contiguous. Streaming mode has no
/// gather, and this keeps scalar loads out of the reduction loop.
Access Emitter::pack(const Factor &factor) {
  Access source = nest.getAccess(factor.input);
  SmallVector<unsigned> loops = getLoops(source.map);
  llvm::erase(loops, factor.loop);
  loops.push_back(factor.loop);
  SmallVector<OpFoldResult> sizes = llvm::map_to_vector(
      loops, [&](unsigned loop) { return nest.sizes[loop]; });
  Type element = getElementTypeOrSelf(source.value);

  Access packed{nullptr, getProjection(nest, loops)};
  if (isa<TensorType>(source.value.getType()))
    packed.value = tensor::EmptyOp::create(builder, loc, sizes, element);
  else
    packed.value = nest.result.buffers.emplace_back(
        memref::AllocOp::create(builder, loc, sizes, element));
  nest.emitLoops(loops, packed, [&] { nest.store(nest.load(source), packed); });
  nest.result.loops.clear();
  return packed;
}

Value Emitter::emitProduct(Value sum, Value rowMask, Value columnMask) {
  auto readFactor = [&](const Side &side, Value mask) {
    Value vector = nest.read(side.access, mask);
    Operation *conversion = side.factor.conversion;
    return conversion ? nest.emitVectorForm(conversion, vector) : vector;
  };
  Value x = readFactor(rows, rowMask);
  Value y = readFactor(columns, columnMask);
  auto product = vector::OuterProductOp::create(builder, loc, x, y, sum);
  // The write's mask is enough; this one becomes the instruction's predicates.
  if (!nest.scalable)
    return product;
  return vector::maskOperation(builder, product, tileMask)->getResult(0);
}

/// Adds the product that lies `step` further along the reduction. Past its end
/// both factors are zero, and are read, with empty masks, from a valid place.
Value Emitter::emitLaterProduct(Value sum, unsigned step) {
  unsigned loop = reductions.back();
  Value first = nest.positions[loop];
  Value position =
      arith::AddIOp::create(builder, loc, first, nest.getIndex(step));
  Value rowMask = rows.mask, columnMask = columns.mask;

  std::optional<int64_t> size = getConstantIntValue(nest.sizes[loop]);
  if (!size || (*size % ways != 0 && *size % ways <= step)) {
    Value inside = arith::CmpIOp::create(
        builder, loc, arith::CmpIPredicate::slt, position, nest.getSize(loop));
    auto emitMask = [&](const Side &side) {
      Value lanes = arith::SelectOp::create(builder, loc, inside,
                                            side.remaining, nest.getIndex(0));
      return nest.emitMask(side.factor.lanes, lanes);
    };
    position = arith::SelectOp::create(builder, loc, inside, position, first);
    rowMask = emitMask(rows);
    columnMask = emitMask(columns);
  }
  llvm::SaveAndRestore moved(nest.positions[loop], position);
  return emitProduct(sum, rowMask, columnMask);
}

void Emitter::emitUpdate(Access &matrix) {
  Value sum = emitProduct(nest.read(matrix, tileMask), rows.mask, columns.mask);
  for (unsigned step = 1; step < ways; ++step)
    sum = emitLaterProduct(sum, step);
  nest.write(sum, matrix, tileMask);
}

void Emitter::emitTile(Access &matrix) {
  tileMask = nest.emitMask({rows.factor.lanes, columns.factor.lanes},
                           {rows.remaining, columns.remaining});
  if (reductions.empty())
    return emitUpdate(matrix);
  nest.emitLoops(ArrayRef(reductions).drop_back(), matrix, [&] {
    nest.emitLoop(reductions.back(), nest.getIndex(ways), matrix,
                  [&] { emitUpdate(matrix); });
  });
}

void Emitter::emitSideLoop(Side &side, Access &matrix,
                           function_ref<void()> body) {
  nest.emitLoop(side.factor.loop, side.length, matrix, [&] {
    side.remaining = nest.emitRemaining(side.factor.loop);
    side.mask = nest.emitMask(side.factor.lanes, side.remaining);
    body();
  });
}

/// The type of the view of `source` that keeps `rowDim` and the last dimension.
/// Stock inference cannot tell which dimensions of size 1 are the dropped ones.
static MemRefType getMatrixType(MemRefType source, ArrayRef<OpFoldResult> sizes,
                                unsigned rowDim) {
  auto getExtent = [](OpFoldResult size) {
    return getConstantIntValue(size).value_or(ShapedType::kDynamic);
  };
  int64_t rowStride = source.getStridesAndOffset().first[rowDim];
  return MemRefType::get({getExtent(sizes[rowDim]), getExtent(sizes.back())},
                         source.getElementType(),
                         StridedLayoutAttr::get(source.getContext(),
                                                ShapedType::kDynamic,
                                                {rowStride, 1}),
                         source.getMemorySpace());
}

/// Computes the matrix of `output` that the batch loops have reached. Tiles
/// load only from memrefs of rank 2, so a higher rank needs a view.
void Emitter::emitMatrixOf(Access &output) {
  auto emitTiles = [&](Access &matrix) {
    emitSideLoop(rows, matrix, [&] {
      emitSideLoop(columns, matrix, [&] { emitTile(matrix); });
    });
  };
  if (output.map.getNumResults() == 2)
    return emitTiles(output);

  SmallVector<unsigned> kept = {rows.factor.loop, columns.factor.loop};
  SmallVector<unsigned> loops = getLoops(output.map);
  OpFoldResult zero = builder.getIndexAttr(0), one = builder.getIndexAttr(1);
  SmallVector<OpFoldResult> offsets, sizes, strides(loops.size(), one);
  for (unsigned loop : loops) {
    bool keep = llvm::is_contained(kept, loop);
    offsets.push_back(keep ? zero : nest.positions[loop]);
    sizes.push_back(keep ? nest.sizes[loop] : one);
  }
  unsigned rowDim = llvm::find(loops, rows.factor.loop) - loops.begin();

  Access matrix{nullptr, getProjection(nest, kept)};
  if (auto type = dyn_cast<MemRefType>(output.value.getType())) {
    matrix.value = memref::SubViewOp::create(
        builder, loc, getMatrixType(type, sizes, rowDim), output.value, offsets,
        sizes, strides);
    return emitTiles(matrix);
  }
  auto type = RankedTensorType::get(
      decomposeMixedValues({sizes[rowDim], sizes.back()}).first,
      getElementTypeOrSelf(output.value));
  matrix.value = tensor::ExtractSliceOp::create(
      builder, loc, type, output.value, offsets, sizes, strides);
  emitTiles(matrix);
  output.value = tensor::InsertSliceOp::create(
      builder, loc, matrix.value, output.value, offsets, sizes, strides);
}

/// The tile intrinsics take only pointers of the default address space.
static Value castToDefaultSpace(OpBuilder &builder, Location loc, Value value) {
  auto type = dyn_cast<MemRefType>(value.getType());
  if (!type || !type.getMemorySpace())
    return value;
  MemRefType plain = MemRefType::Builder(type).setMemorySpace({});
  return memref::MemorySpaceCastOp::create(builder, loc, plain, value);
}

void Emitter::emit() {
  Access &output = nest.outputs.front();
  if (nest.scalable)
    output.value = castToDefaultSpace(builder, loc, output.value);
  SmallVector<unsigned> batches = getOutputLoops(nest.op);
  for (Side *side : {&rows, &columns}) {
    const Factor &factor = side->factor;
    side->access = factor.packed ? pack(factor) : nest.getAccess(factor.input);
    side->length = nest.emitLength(factor.lanes);
    llvm::erase(batches, factor.loop);
  }
  nest.emitLoops(batches, output, [&] { emitMatrixOf(output); });
  for (memref::AllocOp buffer : nest.result.buffers)
    memref::DeallocOp::create(builder, loc, buffer);
}

void tilefuzz::emitOuterProducts(LoopNest &nest, const OuterProductForm &form) {
  Emitter(nest, form).emit();
}
