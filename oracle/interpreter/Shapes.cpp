// Slices, layouts, and the ops that are the same on tensors and memrefs.

#include "oracle/interpreter/Shapes.h"

#include "llvm/Support/FormatVariadic.h"

namespace tilefuzz::interp {

/// What malloc promises on the targets.
constexpr uint64_t heapAlignment = 16;

Slice::Slice(OffsetSizeAndStrideOpInterface op, Type partType, Decoder &d)
    : offsets(d.mixed(op.getStaticOffsets(), op.getOffsets())),
      sizes(d.mixed(op.getStaticSizes(), op.getSizes())),
      strides(d.mixed(op.getStaticStrides(), op.getStrides())) {
  // Which of several unit dimensions is dropped changes no element's place.
  ArrayRef<int64_t> rest = cast<ShapedType>(partType).getShape();
  size_t toDrop = sizes.size() - rest.size();
  for (int64_t size : op.getStaticSizes()) {
    bool drops = toDrop > 0 && size == 1 && (rest.empty() || rest.front() != 1);
    isKept.push_back(!drops);
    toDrop -= drops;
    rest = rest.drop_front(drops || rest.empty() ? 0 : 1);
  }
}

static bool isWithin(int64_t offset, int64_t size, int64_t stride,
                     int64_t bound) {
  __int128 last = offset + static_cast<__int128>(size - 1) * stride;
  return offset >= 0 && offset < bound && last >= 0 && last < bound;
}

LogicalResult Slice::apply(Machine &m, const Datum &whole, Datum &part) const {
  Dims at, counts, steps;
  if (failed(m.read(offsets, "an offset", at)) ||
      failed(m.readSizes(sizes, counts)) ||
      failed(m.read(strides, "a stride", steps)))
    return failure();
  bool isEmpty = llvm::is_contained(counts, 0);
  part.sizes.clear();
  part.strides.clear();
  bool fits = true;
  for (size_t dim = 0; dim < counts.size(); ++dim) {
    fits &=
        isEmpty || isWithin(at[dim], counts[dim], steps[dim], whole.sizes[dim]);
    if (!isKept[dim])
      continue;
    part.sizes.push_back(counts[dim]);
    part.strides.push_back(wrappingMul(steps[dim], whole.strides[dim]));
  }
  part.storage = whole.storage;
  part.origin = whole.origin;
  part.offset = wrappingAdd(whole.offset, dot(at, whole.strides));
  if (fits)
    return success();
  return m.fail(Status::MemoryError, "out-of-bounds-slice",
                llvm::formatv("offsets {0}, sizes {1} and strides {2} exceed a "
                              "source of sizes {3}",
                              formatDims(at), formatDims(counts),
                              formatDims(steps), formatDims(whole.sizes)));
}

Layout::Layout(Type shaped, unsigned vscale) : type(cast<ShapedType>(shaped)) {
  if (isa<VectorType>(type))
    sizes = getVectorShape(type, vscale);
  else if (type.hasRank())
    sizes = Dims(type.getShape());
  width = countElements(getVectorShape(type.getElementType(), vscale));
  elementAlignment =
      llvm::PowerOf2Ceil(countElements({width, Scalar::of(type).getBytes()}));
  if (auto memref = dyn_cast<MemRefType>(type);
      memref && !memref.getLayout().isIdentity())
    (void)memref.getStridesAndOffset(strides, offset);
}

bool Layout::admits(const Datum &view) const {
  auto agrees = [](int64_t fixed, int64_t actual) {
    return ShapedType::isDynamic(fixed) || fixed == actual;
  };
  if (!type.hasRank())
    return true;
  if (!llvm::equal(sizes, view.sizes, agrees))
    return false;
  if (!isa<MemRefType>(type) || view.isEmpty())
    return true;
  Dims expected = strides.empty() ? getRowMajorStrides(view.sizes) : strides;
  for (size_t dim = 0; dim < sizes.size(); ++dim)
    if (view.sizes[dim] > 1 &&
        !agrees(expected[dim], view.strides[dim] / width))
      return false;
  return agrees(offset, (view.offset - view.origin) / width);
}

LogicalResult Layout::check(Machine &m, const Datum &view,
                            StringRef cause) const {
  if (admits(view))
    return success();
  std::string actual = "sizes " + formatDims(view.sizes);
  if (isa<MemRefType>(type))
    actual +=
        llvm::formatv(", strides {0} and offset {1}", formatDims(view.strides),
                      view.offset - view.origin);
  return m.fail(Status::MemoryError, cause,
                actual + " do not fit " + describe(type));
}

LogicalResult Layout::allocate(Machine &m, Datum &view, ArrayRef<int64_t> shape,
                               Storage::Kind kind, uint64_t alignment) const {
  view.reshape(shape);
  // Dynamic strides are chosen so that no two elements meet.
  int64_t span = 1;
  for (auto [size, stride] : llvm::zip(shape, strides)) {
    if (ShapedType::isDynamic(stride))
      continue;
    if (stride < 0)
      return refuse("allocation with negative strides")(m);
    span = std::max(span, countElements({size, stride}));
  }
  for (size_t dim = strides.size(); dim-- > 0;) {
    bool isFree = ShapedType::isDynamic(strides[dim]);
    view.strides[dim] = isFree ? span : strides[dim];
    span = countElements({span, isFree ? shape[dim] : 1});
  }
  for (int64_t &stride : view.strides)
    stride = countElements({stride, width});
  view.offset = ShapedType::isDynamic(offset) ? 0 : wrappingMul(offset, width);
  return m.allocate(
      view, width, kind,
      std::max({alignment, elementAlignment,
                kind == Storage::Kind::Heap ? heapAlignment : 1}));
}

LogicalResult loadElement(Machine &m, const Datum &view,
                          ArrayRef<int64_t> indices, ArrayRef<int64_t> shape,
                          Datum &result) {
  FailureOr<int64_t> position = m.locate(view, indices, Access::Read);
  int64_t width = countElements(shape);
  if (failed(position) ||
      failed(m.touch(*view.storage, {*position, width}, Access::Read)))
    return failure();
  if (shape.empty()) {
    result.setScalar(view.storage->lanes.get(*position));
    return success();
  }
  if (failed(m.create(result, shape)))
    return failure();
  result.getLanes().copyFrom(view.storage->lanes.slice(*position, width));
  return success();
}

LogicalResult storeElement(Machine &m, const Datum &view,
                           ArrayRef<int64_t> indices, Datum &value) {
  FailureOr<int64_t> position = m.locate(view, indices, Access::Write);
  Lanes lanes = value.getLanes();
  if (failed(position) ||
      failed(m.touch(*view.storage, {*position, lanes.size}, Access::Write)))
    return failure();
  if (lanes.size == 1) {
    view.storage->lanes.set(*position, lanes.get(0));
    return success();
  }
  view.storage->lanes.slice(*position, lanes.size).copyFrom(lanes);
  return m.charge(lanes.size);
}

LogicalResult copyChecked(Machine &m, const Datum &target,
                          const Datum &source) {
  if (failed(m.checkSameShape(source.sizes, target.sizes)))
    return failure();
  if (source.isEmpty())
    return success();
  // Bufferization leaves such copies, and canonicalization removes them.
  if (target.isSameView(source))
    return m.checkUsable(*source.storage, Access::Read);
  if (failed(m.charge(countElements(source.sizes))) ||
      failed(m.touch(source, Access::Read)) ||
      failed(m.touch(target, Access::Write)))
    return failure();
  if (source.storage != target.storage) {
    copyElements(target, source);
    return success();
  }
  Datum snapshot;
  if (failed(m.createCopy(snapshot, source)))
    return failure();
  copyElements(target, snapshot);
  return success();
}

Dims collapseSizes(ArrayRef<ReassociationIndices> groups,
                   ArrayRef<int64_t> sizes) {
  Dims collapsed;
  for (const ReassociationIndices &group : groups)
    collapsed.push_back(
        countElements(sizes.slice(group.front(), group.size())));
  return collapsed;
}

static LogicalResult checkSameCount(Machine &m, bool isSame,
                                    ArrayRef<int64_t> from,
                                    ArrayRef<int64_t> to) {
  if (isSame)
    return success();
  return m.fail(Status::MemoryError, "shape-mismatch",
                "sizes " + formatDims(from) + " cannot be reshaped to " +
                    formatDims(to));
}

LogicalResult checkGroups(Machine &m, ArrayRef<ReassociationIndices> groups,
                          ArrayRef<int64_t> expanded,
                          ArrayRef<int64_t> collapsed) {
  return checkSameCount(
      m,
      llvm::equal(collapseSizes(groups, expanded), collapsed) &&
          countElements(expanded) == countElements(collapsed),
      collapsed, expanded);
}

LogicalResult readNewShape(Machine &m, const Datum &source, const Datum &shape,
                           Dims &sizes) {
  Datum size;
  for (int64_t dim = 0; dim < shape.sizes.front(); ++dim) {
    if (failed(m.charge(1)) || failed(loadElement(m, shape, dim, {}, size)) ||
        failed(m.observe(size.scalar.taint, "a size")))
      return failure();
    sizes.push_back(size.scalar.word);
  }
  if (failed(m.checkSizes(sizes)))
    return failure();
  return checkSameCount(m, countElements(sizes) == countElements(source.sizes),
                        source.sizes, sizes);
}

Action decodeEmpty(Value tensor, ValueRange dynamicSizes, Decoder &d) {
  return [sizes = d.mixed(cast<ShapedType>(tensor.getType()).getShape(),
                          dynamicSizes),
          result = d.slot(tensor)](Machine &m) {
    Dims shape;
    if (failed(m.readSizes(sizes, shape)))
      return failure();
    return m.createFilled(m[result], shape, {0, uninitialised});
  };
}

Action decodeCast(Operation *op, Decoder &d) {
  return [source = d.use(op->getOperand(0)), result = d.slot(op->getResult(0)),
          layout = Layout(op->getResult(0).getType(), d.vscale)](Machine &m) {
    m[result] = m.take(source);
    return layout.check(m, m[result], "invalid-cast");
  };
}

Action decodeDim(Operation *op, Decoder &d) {
  return [source = d.slot(op->getOperand(0)), index = d.slot(op->getOperand(1)),
          result = d.slot(op->getResult(0))](Machine &m) {
    auto [dim, taint] = m[index].scalar;
    if (failed(m.observe(taint, "a dimension")))
      return failure();
    if (static_cast<uint64_t>(dim) >= m[source].getRank())
      return m.fail(Status::Undefined, "bad-dimension",
                    "sizes " + formatDims(m[source].sizes) +
                        " have no dimension " + Twine(dim));
    m[result].setInteger(m[source].sizes[dim]);
    return success();
  };
}

Action decodeRank(Operation *op, Decoder &d) {
  return [source = d.slot(op->getOperand(0)),
          result = d.slot(op->getResult(0))](Machine &m) {
    m[result].setInteger(m[source].getRank());
    return success();
  };
}

Action decodeLoad(Operation *op, Decoder &d) {
  return [source = d.slot(op->getOperand(0)),
          indices = d.slots(op->getOperands().drop_front()),
          shape = d.getShape(op->getResult(0).getType()),
          result = d.slot(op->getResult(0))](Machine &m) {
    Dims at;
    if (failed(m.read(indices, "an index", at)))
      return failure();
    return loadElement(m, m[source], at, shape, m[result]);
  };
}

Action withAlignment(Action access, Value base, ValueRange indices,
                     std::optional<uint64_t> alignment, Decoder &d) {
  if (!alignment || !isa<MemRefType>(base.getType()))
    return access;
  return [access = std::move(access), base = d.slot(base),
          indices = d.slots(indices), type = Scalar::of(base.getType()),
          alignment = *alignment](Machine &m) {
    Dims at;
    const Datum &view = m[base];
    if (failed(m.read(indices, "an index", at)) ||
        failed(m.checkAligned(*view.storage,
                              wrappingAdd(view.offset, dot(at, view.strides)),
                              type, alignment)))
      return failure();
    return access(m);
  };
}

Action decodeFromElements(Operation *op, Decoder &d) {
  Value result = op->getResult(0);
  return [elements = d.slots(op->getOperands()), result = d.slot(result),
          shape =
              Dims(cast<ShapedType>(result.getType()).getShape())](Machine &m) {
    if (failed(m.create(m[result], shape)))
      return failure();
    for (auto [lane, element] : llvm::enumerate(elements))
      m[result].getLanes().set(lane, m[element].scalar);
    return success();
  };
}

} // namespace tilefuzz::interp
