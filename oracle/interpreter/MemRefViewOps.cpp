// The memref ops that make views, or ask about them. None touches an element.

#include "oracle/interpreter/Shapes.h"
#include "oracle/interpreter/Twins.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace tilefuzz::interp {

static Action decodeSubView(memref::SubViewOp op, Decoder &d) {
  return [source = d.slot(op.getSource()), slice = Slice(op, op.getType(), d),
          result = d.slot(op)](Machine &m) {
    return success(succeeded(slice.apply(m, m[source], m[result])) ||
                   succeeded(m.spoil(m[result])));
  };
}

/// Keeps the positions in a view far from overflow. No buffer is this large.
static LogicalResult checkReach(Machine &m, const Datum &view) {
  constexpr double maxReach = 0x1p48;
  double reach = std::abs(static_cast<double>(view.offset));
  for (auto [size, stride] : llvm::zip_equal(view.sizes, view.strides))
    reach += std::abs((size - 1.0) * stride);
  if (view.isEmpty() || reach < maxReach)
    return success();
  return m.fail(Status::MemoryError, "out-of-bounds-slice",
                "offset " + Twine(view.offset) + ", sizes " +
                    formatDims(view.sizes) + " and strides " +
                    formatDims(view.strides) + " exceed any buffer");
}

static Action decodeReinterpretCast(memref::ReinterpretCastOp op, Decoder &d) {
  return [source = d.slot(op.getSource()),
          offset = d.mixed(op.getStaticOffsets(), op.getOffsets()),
          sizes = d.mixed(op.getStaticSizes(), op.getSizes()),
          strides = d.mixed(op.getStaticStrides(), op.getStrides()),
          layout = Layout(op.getType(), d.vscale),
          result = d.slot(op)](Machine &m) {
    Datum view{{}, m[source].storage};
    Dims start;
    if (failed(m.read(offset, "the offset", start)) ||
        failed(m.readSizes(sizes, view.sizes)) ||
        failed(m.read(strides, "a stride", view.strides)))
      return failure();
    view.origin = m[source].origin;
    view.offset =
        wrappingAdd(view.origin, wrappingMul(start.front(), layout.getWidth()));
    for (int64_t &stride : view.strides)
      stride = wrappingMul(stride, layout.getWidth());
    m[result] = std::move(view);
    if (failed(checkReach(m, m[result])))
      return failure();
    return layout.check(m, m[result], "invalid-cast");
  };
}

static Action decodeMetadata(memref::ExtractStridedMetadataOp op, Decoder &d) {
  return [source = d.slot(op.getSource()), base = d.slot(op.getBaseBuffer()),
          offset = d.slot(op.getOffset()), sizes = d.slots(op.getSizes()),
          strides = d.slots(op.getStrides()),
          width = d.getWidth(op.getSource().getType())](Machine &m) {
    const Datum &view = m[source];
    m[base] = {{}, view.storage, view.origin, {}, {}, view.origin};
    m[offset].setInteger((view.offset - view.origin) / width);
    for (size_t dim = 0; dim < view.getRank(); ++dim) {
      m[sizes[dim]].setInteger(view.sizes[dim]);
      m[strides[dim]].setInteger(view.strides[dim] / width);
    }
    return success();
  };
}

static Action decodePointer(memref::ExtractAlignedPointerAsIndexOp op,
                            Decoder &d) {
  return [source = d.slot(op.getSource()), result = d.slot(op),
          bytes = Scalar::of(op.getSource().getType()).getBytes()](Machine &m) {
    m[result].setInteger(m[source].storage->address + m[source].origin * bytes);
    return success();
  };
}

static Action decodeAssumeAlignment(memref::AssumeAlignmentOp op, Decoder &d) {
  return [source = d.slot(op.getMemref()), alignment = op.getAlignment(),
          type = Scalar::of(op.getType()), result = d.slot(op)](Machine &m) {
    m[result] = m[source];
    return m.checkAligned(*m[source].storage, m[source].origin, type,
                          alignment);
  };
}

static Action decodeDistinctObjects(memref::DistinctObjectsOp op, Decoder &d) {
  return [operands = d.uses(op->getOperands()),
          results = d.slots(op->getResults())](Machine &m) {
    m.forward(results, operands);
    for (auto [index, slot] : llvm::enumerate(results))
      for (Slot other : ArrayRef(results).take_front(index))
        if (m[slot].storage == m[other].storage &&
            m[slot].offset == m[other].offset && !m[slot].isEmpty() &&
            !m[other].isEmpty())
          return m.fail(Status::Undefined, "not-distinct",
                        "two of the memrefs start at the same element");
    return success();
  };
}

static Action decodeMemRefTranspose(memref::TransposeOp op, Decoder &d) {
  Dims permutation;
  for (unsigned dim = 0; dim < op.getPermutation().getNumResults(); ++dim)
    permutation.push_back(op.getPermutation().getDimPosition(dim));
  return [source = d.slot(op.getIn()), permutation,
          result = d.slot(op)](Machine &m) {
    m[result] = m[source].getTransposed(permutation);
    return success();
  };
}

static Action decodeMemRefExpand(memref::ExpandShapeOp op, Decoder &d) {
  return [source = d.slot(op.getSrc()), groups = op.getReassociationIndices(),
          sizes = d.mixed(op.getStaticOutputShape(), op.getOutputShape()),
          layout = Layout(op.getType(), d.vscale),
          result = d.slot(op)](Machine &m) {
    const Datum &from = m[source];
    Datum view{{}, from.storage, from.offset, {}, {}, from.origin};
    if (failed(m.readSizes(sizes, view.sizes)) ||
        failed(checkGroups(m, groups, view.sizes, from.sizes)))
      return failure();
    view.strides.assign(view.getRank(), layout.getWidth());
    for (auto [group, innermost] : llvm::zip_equal(groups, from.strides)) {
      int64_t stride = innermost;
      for (int64_t dim : llvm::reverse(group))
        view.strides[dim] =
            std::exchange(stride, wrappingMul(stride, view.sizes[dim]));
    }
    m[result] = std::move(view);
    return layout.check(m, m[result], "shape-mismatch");
  };
}

/// The one stride that walks a group of dimensions, if there is one.
static std::optional<int64_t> findGroupStride(const Datum &view,
                                              ArrayRef<int64_t> group) {
  std::optional<int64_t> stride;
  int64_t covered = 1;
  for (int64_t dim : llvm::reverse(group)) {
    if (view.sizes[dim] == 1)
      continue;
    if (!stride)
      stride = view.strides[dim];
    if (view.strides[dim] != wrappingMul(*stride, covered) && !view.isEmpty())
      return std::nullopt;
    covered = wrappingMul(covered, view.sizes[dim]);
  }
  return stride.value_or(view.strides[group.back()]);
}

static Action decodeMemRefCollapse(memref::CollapseShapeOp op, Decoder &d) {
  return [source = d.slot(op.getSrc()), groups = op.getReassociationIndices(),
          layout = Layout(op.getType(), d.vscale),
          result = d.slot(op)](Machine &m) {
    const Datum &from = m[source];
    Datum view{{}, from.storage, from.offset, collapseSizes(groups, from.sizes),
               {}, from.origin};
    for (const ReassociationIndices &group : groups) {
      std::optional<int64_t> stride = findGroupStride(from, group);
      if (!stride)
        return m.fail(Status::MemoryError, "not-contiguous",
                      "sizes " + formatDims(from.sizes) + " with strides " +
                          formatDims(from.strides) + " cannot be collapsed");
      view.strides.push_back(*stride);
    }
    m[result] = std::move(view);
    return layout.check(m, m[result], "shape-mismatch");
  };
}

/// A row-major view of the same buffer, with `width` scalars to an element.
static Datum getRowMajorView(const Datum &source, ArrayRef<int64_t> shape,
                             int64_t width) {
  Datum view{{},
             source.storage,
             source.offset,
             Dims(shape),
             getRowMajorStrides(shape),
             source.origin};
  for (int64_t &stride : view.strides)
    stride = wrappingMul(stride, width);
  return view;
}

static Action decodeMemRefReshape(memref::ReshapeOp op, Decoder &d) {
  return [source = d.slot(op.getSource()), sizes = d.slot(op.getShape()),
          layout = Layout(op.getType(), d.vscale),
          result = d.slot(op)](Machine &m) {
    Dims shape;
    if (failed(readNewShape(m, m[source], m[sizes], shape)))
      return failure();
    m[result] = getRowMajorView(m[source], shape, layout.getWidth());
    return layout.check(m, m[result], "shape-mismatch");
  };
}

static Action decodeTypeCast(vector::TypeCastOp op, Decoder &d) {
  return [source = d.slot(op.getMemref()), shape = op.getType().getShape(),
          width = d.getWidth(op.getType()), result = d.slot(op)](Machine &m) {
    m[result] = getRowMajorView(m[source], shape, width);
    return success();
  };
}

static Action decodeView(memref::ViewOp op, Decoder &d) {
  return [source = d.slot(op.getSource()), shift = d.slot(op.getByteShift()),
          sizes = d.mixed(op.getType().getShape(), op.getSizes()),
          type = getElementTypeOrSelf(op.getType().getElementType()),
          width = d.getWidth(op.getType()), result = d.slot(op)](Machine &m) {
    Dims shape, start;
    if (failed(m.readSizes(sizes, shape)) ||
        failed(m.read(shift, "the shift", start)))
      return failure();
    Datum &view = m[result] = getRowMajorView(m[source], shape, width);
    view.offset = wrappingAdd(view.offset, start.front());
    if (!type.isInteger(8)) {
      int64_t bytes = Scalar::of(type).getBytes();
      if (view.offset % bytes != 0)
        return refuse("views that start within an element")(m);
      FailureOr<Storage *> twin = Twins::find(m, *view.storage, type);
      if (failed(twin))
        return failure();
      view.storage = *twin;
      view.offset /= bytes;
    }
    view.origin = view.offset;
    return checkReach(m, view);
  };
}

void addMemRefViewOps(OpTable &table) {
  table.add(decodeSubView, decodeReinterpretCast, decodeMetadata, decodePointer,
            decodeAssumeAlignment, decodeDistinctObjects, decodeMemRefTranspose,
            decodeMemRefExpand, decodeMemRefCollapse, decodeMemRefReshape,
            decodeTypeCast, decodeView);
  table.addAll<memref::CastOp, memref::MemorySpaceCastOp>(decodeCast);
  table.addAll<memref::DimOp>(decodeDim);
  table.addAll<memref::RankOp>(decodeRank);
}

} // namespace tilefuzz::interp
