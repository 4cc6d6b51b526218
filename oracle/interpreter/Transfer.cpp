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
class Transfer::Run {
public:
  Run(Machine &m, const Transfer &transfer, const Datum &base,
      ArrayRef<int64_t> indices, Datum &vector, Access access);
  LogicalResult moveAll() const;

private:
  /// Where a row starts: in the base, the vector and the mask.
  struct RowStart {
    ArrayRef<int64_t> row;
    int64_t base;
    int64_t vector;
    int64_t mask = 0;
    /// How many of its lanes are known to be in bounds.
    int64_t room;
  };
  LogicalResult moveRow(ArrayRef<int64_t> row) const;
  LogicalResult move(const RowStart &start, int64_t first, int64_t count) const;
  LogicalResult checkBounds(ArrayRef<int64_t> row, int64_t lane) const;

  Machine &m;
  const Transfer &transfer;
  const Datum &base;
  ArrayRef<int64_t> indices;
  Datum &vector;
  Access access;
  /// For each axis: its stride in the base, its lanes that are not padding, and
  /// its lanes that lie within the base if the first does.
  Dims strides;
  Dims extents;
  Dims rooms;
  int64_t origin;
  bool startsWithin = true;
};

Transfer::Run::Run(Machine &m, const Transfer &transfer, const Datum &base,
                   ArrayRef<int64_t> indices, Datum &vector, Access access)
    : m(m), transfer(transfer), base(base), indices(indices), vector(vector),
      access(access),
      origin(wrappingAdd(base.offset, dot(indices, base.strides))) {
  for (size_t dim = 0; dim < indices.size(); ++dim)
    startsWithin &= indices[dim] >= 0 && indices[dim] < base.sizes[dim];
  for (size_t dim = 0; dim < transfer.axes.size(); ++dim) {
    const Axis &axis = transfer.axes[dim];
    int64_t room = transfer.shape[dim];
    if (axis.baseDim)
      room = std::clamp<__int128>(__int128(base.sizes[*axis.baseDim]) -
                                      indices[*axis.baseDim],
                                  0, room);
    strides.push_back(axis.baseDim ? base.strides[*axis.baseDim] : axis.stride);
    extents.push_back(axis.isInBounds ? transfer.shape[dim] : room);
    rooms.push_back(room);
  }
}

LogicalResult Transfer::Run::checkBounds(ArrayRef<int64_t> row,
                                         int64_t lane) const {
  Dims at(indices);
  for (auto [dim, axis] : llvm::enumerate(transfer.axes))
    if (axis.baseDim)
      at[*axis.baseDim] =
          wrappingAdd(at[*axis.baseDim], dim < row.size() ? row[dim] : lane);
  return m.locate(base, at, access);
}

LogicalResult Transfer::Run::move(const RowStart &start, int64_t first,
                                  int64_t count) const {
  if (transfer.mayPassRow && start.room > 0 && count > start.room &&
      start.base + (count - 1) * getRowStride(strides) <=
          base.getExtent().second) {
    vector.storage->lanes.slice(start.vector + start.room, count - start.room)
        .fill({0, uninitialised});
    count = start.room;
  }
  if (first + count > start.room &&
      (failed(checkBounds(start.row, first)) ||
       failed(checkBounds(start.row, first + count - 1))))
    return failure();
  int64_t stride = getRowStride(strides);
  int64_t position = start.base + first * stride;
  if (failed(m.touch(*base.storage, {position, count, stride}, access)))
    return failure();
  Lanes memory = base.storage->lanes;
  Lanes lanes = vector.storage->lanes.slice(start.vector + first, count);
  for (int64_t lane = 0; lane < count; ++lane, position += stride) {
    if (access == Access::Read)
      lanes.set(lane, memory.get(position));
    else
      memory.set(position, lanes.get(lane));
  }
  return success();
}

LogicalResult Transfer::Run::moveRow(ArrayRef<int64_t> row) const {
  RowStart start{row, wrappingAdd(origin, dot(row, strides)),
                 dot(row, vector.strides)};
  start.room = startsWithin ? getRowSize(rooms) : 0;
  for (size_t dim = 0; dim < row.size(); ++dim) {
    start.mask += row[dim] * transfer.axes[dim].maskStride;
    if (row[dim] >= rooms[dim])
      start.room = 0;
  }
  int64_t count = getRowSize(extents);
  if (!transfer.mask)
    return move(start, 0, count);
  Lanes mask = m[*transfer.mask].getLanes();
  int64_t stride = transfer.axes.empty() ? 0 : transfer.axes.back().maskStride;
  // At long vector lengths, most rows of a tile are masked off.
  if (stride == 1 && !mask.words[start.mask] &&
      mask.slice(start.mask, count).isAllZero())
    return success();
  for (int64_t first = 0, end = 0; first < count; first = end + 1) {
    Taint taint = 0;
    for (end = first; end < count; ++end) {
      taint |= mask.taints[start.mask + end * stride];
      if (!mask.words[start.mask + end * stride])
        break;
    }
    if (failed(m.observe(taint, "the mask")) ||
        (end > first && failed(move(start, first, end - first))))
      return failure();
  }
  return success();
}

LogicalResult Transfer::Run::moveAll() const {
  return forEachRow(extents,
                    [&](ArrayRef<int64_t> row) { return moveRow(row); });
}

LogicalResult Transfer::run(Machine &m, const Datum &base,
                            ArrayRef<int64_t> indices, Datum &vector,
                            Access access) const {
  if (!isSupported)
    return refuse("transfers between these types")(m);
  if (failed(m.charge(vector.getLanes().size)))
    return failure();
  return Run(m, *this, base, indices, vector, access).moveAll();
}

} // namespace tilefuzz::interp
