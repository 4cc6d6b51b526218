// Walks the rows of a vector, and moves each stretch of active lanes at once.

#include "oracle/interpreter/Transfer.h"

namespace tilefuzz::interp {

void Transfer::addElementAxes(ShapedType base, Decoder &d) {
  for (int64_t stride : getRowMajorStrides(d.getShape(base.getElementType())))
    axes.push_back({std::nullopt, true, stride});
  isSupported &= llvm::equal(
      ArrayRef(shape).take_back(d.getShape(base.getElementType()).size()),
      d.getShape(base.getElementType()));
}

Transfer::Transfer(ShapedType base, VectorType vector, Decoder &d,
                   Value maskValue)
    : shape(d.getShape(vector)) {
  int64_t rank = shape.size() - d.getShape(base.getElementType()).size();
  Dims strides = getRowMajorStrides(shape);
  for (int64_t dim = 0; dim < rank; ++dim) {
    Axis &axis = axes.emplace_back();
    axis.maskStride = strides[dim];
    if (dim + base.getRank() >= rank)
      axis.baseDim = dim + base.getRank() - rank;
    else
      isSupported &= shape[dim] == 1;
  }
  addElementAxes(base, d);
  if (maskValue)
    mask = d.slot(maskValue);
}

Transfer::Transfer(VectorTransferOpInterface op, Decoder &d)
    : shape(d.getShape(op.getVectorType())),
      mask(op.getMask() ? d.slot(op.getMask()) : d.findMask(op)) {
  for (auto [dim, result] :
       llvm::enumerate(op.getPermutationMap().getResults())) {
    Axis &axis = axes.emplace_back();
    axis.isInBounds = op.isDimInBounds(dim);
    if (auto along = dyn_cast<AffineDimExpr>(result))
      axis.baseDim = along.getPosition();
  }
  // The mask is in the order of the base, and lacks the broadcasts.
  for (Axis &axis : axes) {
    axis.maskStride = axis.baseDim ? 1 : 0;
    for (auto [other, size] : llvm::zip(axes, shape))
      if (other.baseDim > axis.baseDim)
        axis.maskStride = wrappingMul(axis.maskStride, size);
  }
  addElementAxes(op.getShapedType(), d);
  isSupported &= Scalar::of(op.getShapedType()).width ==
                     Scalar::of(op.getVectorType()).width &&
                 !(op.getMask() && d.findMask(op));
}

/// One execution.
struct Transfer::Run {
  Machine &m;
  const Transfer &transfer;
  const Datum &base;
  ArrayRef<int64_t> indices;
  Lanes vector;
  Access access;
  Dims baseStrides;
  Dims maskStrides;
  Dims vectorStrides;

  LogicalResult moveRow(ArrayRef<int64_t> row, int64_t count) const;
  LogicalResult move(ArrayRef<int64_t> row, int64_t first, int64_t count) const;
  FailureOr<int64_t> locate(ArrayRef<int64_t> row, int64_t lane) const;
};

FailureOr<int64_t> Transfer::Run::locate(ArrayRef<int64_t> row,
                                         int64_t lane) const {
  Dims at(indices);
  int64_t within = 0;
  for (auto [dim, axis] : llvm::enumerate(transfer.axes)) {
    int64_t step = dim < row.size() ? row[dim] : lane;
    if (axis.baseDim)
      at[*axis.baseDim] = wrappingAdd(at[*axis.baseDim], step);
    within += step * axis.stride;
  }
  FailureOr<int64_t> position = m.locate(base, at, access);
  if (failed(position))
    return failure();
  return *position + within;
}

LogicalResult Transfer::Run::move(ArrayRef<int64_t> row, int64_t first,
                                  int64_t count) const {
  FailureOr<int64_t> start = locate(row, first);
  if (failed(start) || failed(locate(row, first + count - 1)))
    return failure();
  int64_t stride = getRowStride(baseStrides);
  if (failed(m.touch(*base.storage, {*start, count, stride}, access)))
    return failure();
  Lanes memory = base.storage->lanes;
  Lanes lanes = vector.slice(dot(row, vectorStrides) + first, count);
  for (int64_t lane = 0; lane < count; ++lane) {
    if (access == Access::Read)
      lanes.set(lane, memory.get(*start + lane * stride));
    else
      memory.set(*start + lane * stride, lanes.get(lane));
  }
  return success();
}

LogicalResult Transfer::Run::moveRow(ArrayRef<int64_t> row,
                                     int64_t count) const {
  if (!transfer.mask)
    return move(row, 0, count);
  Lanes mask = m[*transfer.mask].getLanes();
  int64_t start = dot(row, maskStrides);
  int64_t stride = getRowStride(maskStrides);
  for (int64_t first = 0, end = 0; first < count; first = end + 1) {
    Taint taint = 0;
    for (end = first; end < count; ++end) {
      taint |= mask.taints[start + end * stride];
      if (!mask.words[start + end * stride])
        break;
    }
    if (failed(m.observe(taint, "the mask")) ||
        (end > first && failed(move(row, first, end - first))))
      return failure();
  }
  return success();
}

LogicalResult Transfer::run(Machine &m, const Datum &base,
                            ArrayRef<int64_t> indices, Datum &vector,
                            Access access) const {
  if (!isSupported)
    return refuse("transfers between these types")(m);
  Run run{m, *this, base, indices, vector.getLanes(), access};
  run.vectorStrides = vector.strides;
  Dims extents = shape;
  for (auto [axis, extent] : llvm::zip_equal(axes, extents)) {
    run.maskStrides.push_back(axis.maskStride);
    run.baseStrides.push_back(axis.baseDim ? base.strides[*axis.baseDim]
                                           : axis.stride);
    if (axis.baseDim && !axis.isInBounds)
      extent = std::clamp<__int128>(__int128(base.sizes[*axis.baseDim]) -
                                        indices[*axis.baseDim],
                                    0, extent);
  }
  if (failed(m.charge(run.vector.size)))
    return failure();
  return forEachRow(extents, [&](ArrayRef<int64_t> row) {
    return run.moveRow(row, getRowSize(extents));
  });
}

} // namespace tilefuzz::interp
