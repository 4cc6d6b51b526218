// Builds slices and element accesses, on tensors or on buffers alike.

#include "generators/program/Views.h"

#include "generators/core/Table.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace tilefuzz::generators {

namespace {
/// A slice as MLIR's builders take it.
struct SliceOperands {
  SliceOperands(Program &program, const Slice &slice) {
    for (const Span &span : slice) {
      offsets.push_back(span.offset);
      sizes.push_back(program.getExtent(span.dim));
      strides.push_back(program.builder.getIndexAttr(span.stride));
      if (!span.dropped)
        dims.push_back(span.dim);
    }
  }

  SmallVector<OpFoldResult> offsets, sizes, strides;
  Dims dims;
};
} // namespace

Dim makeDim(OpFoldResult extent, int64_t size) {
  if (std::optional<int64_t> constant = getConstantIntValue(extent))
    return {*constant};
  return {size, true, cast<Value>(extent)};
}

Slice getWholeSlice(Program &program, ArrayRef<Dim> dims) {
  Slice slice;
  for (const Dim &dim : dims)
    slice.push_back({program.builder.getIndexAttr(0), dim});
  return slice;
}

bool contains(ArrayRef<Dim> outer, ArrayRef<Dim> inner) {
  return llvm::equal(outer, inner, [](const Dim &large, const Dim &small) {
    return large.size >= small.size;
  });
}

Slice chooseWindow(Program &program, ArrayRef<Dim> outer, ArrayRef<Dim> inner) {
  Slice slice;
  for (auto [large, small] : llvm::zip_equal(outer, inner)) {
    bool strided = 2 * small.size <= large.size && program.choices.chance(50);
    int64_t stride = strided ? 2 : 1;
    int64_t slack = large.size - (small.size - 1) * stride - 1;
    int64_t offset = program.choices.between(0, slack);
    slice.push_back({program.chooseIndexForm(offset, 12), small, stride});
  }
  return slice;
}

Shaped extractSlice(Program &program, const Shaped &array, const Slice &slice) {
  auto [offsets, sizes, strides, dims] = SliceOperands(program, slice);
  SmallVector<int64_t> shape = getTypeShape(dims);
  if (!program.isOnBuffers()) {
    auto type = RankedTensorType::get(shape, array.getElementType());
    return {program.create<tensor::ExtractSliceOp>(type, array.value, offsets,
                                                   sizes, strides),
            dims, array.storage};
  }
  MemRefType type = memref::SubViewOp::inferRankReducedResultType(
      shape, cast<MemRefType>(array.value.getType()), offsets, sizes, strides);
  return {program.create<memref::SubViewOp>(type, array.value, offsets, sizes,
                                            strides),
          dims, array.storage};
}

Shaped insertSlice(Program &program, const Shaped &part, const Shaped &array,
                   const Slice &slice) {
  Operation *op = nullptr;
  if (program.isOnBuffers()) {
    op = program.create<memref::CopyOp>(
        part.value, extractSlice(program, array, slice).value);
  } else {
    auto [offsets, sizes, strides, dims] = SliceOperands(program, slice);
    op = program.create<tensor::InsertSliceOp>(part.value, array.value, offsets,
                                               sizes, strides);
  }
  program.noteRead(part);
  return program.noteWrite(
      op, array, std::max(program.getBound(part), program.getBound(array)));
}

void insertSliceInParallel(Program &program, const Shaped &part,
                           const Shaped &array, const Slice &slice) {
  auto [offsets, sizes, strides, dims] = SliceOperands(program, slice);
  program.create<tensor::ParallelInsertSliceOp>(part.value, array.value,
                                                offsets, sizes, strides);
}

SmallVector<Value> choosePosition(Program &program, ArrayRef<Dim> dims) {
  SmallVector<Value> position;
  for (const Dim &dim : dims)
    position.push_back(program.getIndex(program.choices.below(dim.size)));
  return position;
}

Scalar readElement(Program &program, const Shaped &array, ValueRange position) {
  Bound bound = program.getBound(array);
  if (program.isOnBuffers())
    return {program.create<memref::LoadOp>(array.value, position), bound};
  return {program.create<tensor::ExtractOp>(array.value, position), bound};
}

Shaped writeElement(Program &program, Scalar element, const Shaped &array,
                    ValueRange position) {
  Operation *op =
      program.isOnBuffers()
          ? program
                .create<memref::StoreOp>(element.value, array.value, position)
                .getOperation()
          : program.create<tensor::InsertOp>(element.value, array.value,
                                             position);
  return program.noteWrite(op, array,
                           std::max(element.bound, program.getBound(array)));
}

static Shaped viewWhole(Program &program, const Shaped &buffer) {
  return extractSlice(program, buffer, getWholeSlice(program, buffer.dims));
}

static bool hasIdentityLayout(const Shaped &buffer) {
  // Not isIdentity(), which also holds for some types that spell out strides.
  return isa<AffineMapAttr>(
      cast<MemRefType>(buffer.value.getType()).getLayout());
}

Shaped hideSizes(Program &program, const Shaped &buffer) {
  Shaped alias = buffer;
  for (Dim &dim : alias.dims)
    dim.dynamic = true;
  auto type = MemRefType::get(getTypeShape(alias.dims), alias.getElementType());
  alias.value = program.create<memref::CastOp>(type, buffer.value);
  return alias;
}

/// To a pass, the result may be either of two buffers.
static Shaped selectAtRunTime(Program &program, const Shaped &buffer) {
  Value decoy =
      program.addArgument(buffer.dims, buffer.getElementType(), narrowestBound)
          .value;
  bool first = program.choices.chance(50);
  Value condition = program.addOpaque(program.builder.getI1Type(), first);
  Shaped alias = buffer;
  alias.value = program.create<arith::SelectOp>(
      condition, first ? buffer.value : decoy, first ? decoy : buffer.value);
  return alias;
}

Shaped chooseAlias(Program &program, const Shaped &buffer) {
  static constexpr Row<Shaped, Shaped (*)(Program &, const Shaped &)>
      aliases[] = {
          {nullptr, 1, viewWhole},
          {hasIdentityLayout, 1, hideSizes},
          {hasIdentityLayout, 2, selectAtRunTime},
      };
  return chooseRow(program.choices, aliases, buffer)(program, buffer);
}

} // namespace tilefuzz::generators
