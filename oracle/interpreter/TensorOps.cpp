// The tensor dialect.

#include "oracle/interpreter/Shapes.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace tilefuzz::interp {

static Action decodeTensorEmpty(tensor::EmptyOp op, Decoder &d) {
  return decodeEmpty(op, op.getDynamicSizes(), d);
}

static Action decodeSplat(tensor::SplatOp op, Decoder &d) {
  return [sizes = d.mixed(op.getType().getShape(), op.getDynamicSizes()),
          value = d.slot(op.getInput()), result = d.slot(op)](Machine &m) {
    Dims shape;
    if (failed(m.readSizes(sizes, shape)))
      return failure();
    return m.createFilled(m[result], shape, m[value].scalar);
  };
}

static Action decodeTensorInsert(tensor::InsertOp op, Decoder &d) {
  return [value = d.slot(op.getScalar()), dest = d.use(op.getDest()),
          indices = d.slots(op.getIndices()), result = d.slot(op)](Machine &m) {
    Dims at;
    if (failed(m.read(indices, "an index", at)) ||
        failed(m.takeWritable(m[result], dest)))
      return failure();
    return storeElement(m, m[result], at, m[value]);
  };
}

static bool isDestination(OpOperand &use) {
  auto user = dyn_cast<DestinationStyleOpInterface>(use.getOwner());
  return user && user.isDpsInit(&use);
}

static Action decodeTensorExtractSlice(tensor::ExtractSliceOp op, Decoder &d) {
  // Bufferization lets all iterations of a forall work on its outputs in place.
  std::optional<Slot> shared;
  if (auto argument = dyn_cast<BlockArgument>(op.getSource()))
    if (auto forall =
            dyn_cast<scf::ForallOp>(argument.getOwner()->getParentOp()))
      shared =
          d.slot(forall.getTiedOpResult(forall.getTiedOpOperand(argument)));
  Access access =
      llvm::any_of(op->getUses(), isDestination) ? Access::Write : Access::Read;
  return [source = d.slot(op.getSource()), slice = Slice(op, op.getType(), d),
          shared, access, result = d.slot(op)](Machine &m) {
    Datum part;
    if (shared && m.options.isStrict &&
        (failed(slice.apply(m, m[*shared], part)) ||
         failed(m.recordAccess(part, access))))
      return failure();
    if (failed(slice.apply(m, m[source], part)))
      return failure();
    return m.createCopy(m[result], part);
  };
}

static Action decodeTensorInsertSlice(tensor::InsertSliceOp op, Decoder &d) {
  return [source = d.slot(op.getSource()), dest = d.use(op.getDest()),
          slice = Slice(op, op.getSourceType(), d),
          result = d.slot(op)](Machine &m) {
    Datum part;
    if (failed(m.takeWritable(m[result], dest)) ||
        failed(slice.apply(m, m[result], part)))
      return failure();
    return copyChecked(m, part, m[source]);
  };
}

/// Sets the elements of `tensor` that `isWanted` to what `body` yields for
/// their indices.
static LogicalResult generate(Machine &m, const Body &body, Datum &tensor,
                              function_ref<bool(ArrayRef<int64_t>)> isWanted) {
  return forEachPoint(tensor.sizes, [&](ArrayRef<int64_t> point) {
    if (!isWanted(point))
      return success();
    for (auto [argument, index] : llvm::zip_equal(body.getArguments(), point))
      m[argument].setInteger(index);
    if (!m.run(body))
      return failure();
    tensor.getLanes().set(dot(point, tensor.strides),
                          m[body.getYielded().front().slot].scalar);
    return success();
  });
}

static Action decodeGenerate(tensor::GenerateOp op, Decoder &d) {
  return [sizes = d.mixed(op.getType().getShape(), op.getDynamicExtents()),
          body = d.body(op.getBody()), result = d.slot(op)](Machine &m) {
    Dims shape;
    if (failed(m.readSizes(sizes, shape)) || failed(m.create(m[result], shape)))
      return failure();
    return generate(m, *body, m[result], [](auto) { return true; });
  };
}

static Action decodePad(tensor::PadOp op, Decoder &d) {
  return [source = d.slot(op.getSource()),
          low = d.mixed(op.getStaticLow(), op.getLow()),
          high = d.mixed(op.getStaticHigh(), op.getHigh()),
          layout = Layout(op.getType(), d.vscale),
          body = d.body(op.getRegion()), result = d.slot(op)](Machine &m) {
    Dims before, after, shape;
    if (failed(m.readSizes(low, before)) || failed(m.readSizes(high, after)))
      return failure();
    const Datum &inner = m[source];
    for (auto [a, size, b] : llvm::zip_equal(before, inner.sizes, after))
      shape.push_back(wrappingAdd(wrappingAdd(a, b), size));
    if (failed(m.checkSizes(shape)) || failed(m.create(m[result], shape)) ||
        failed(layout.check(m, m[result], "shape-mismatch")))
      return failure();
    copyElements(m[result].getWindow(before, inner.sizes), inner);
    return generate(m, *body, m[result], [&](ArrayRef<int64_t> point) {
      for (auto [index, start, size] : llvm::zip(point, before, inner.sizes))
        if (index < start || index >= start + size)
          return true;
      return false;
    });
  };
}

/// Buffers, unlike tensors, can only be reshaped as far as their types show.
static LogicalResult checkReshapedTypes(Machine &m, ShapedType collapsed,
                                        ShapedType expanded,
                                        ArrayRef<int64_t> staticSizes) {
  if (!m.options.isStrict)
    return success();
  if (collapsed.getRank() == 0 && !expanded.hasStaticShape())
    return m.fail(Status::MemoryError, "reshape-precondition",
                  "a dynamic size is reshaped to or from rank 0");
  for (auto [size, given] : llvm::zip(expanded.getShape(), staticSizes))
    if (ShapedType::isStatic(size) && size != given)
      return m.fail(Status::MemoryError, "reshape-precondition",
                    "the output shape lacks a static size of the result type");
  return success();
}

static Action decodeExpand(tensor::ExpandShapeOp op, Decoder &d) {
  return [source = d.use(op.getSrc()), groups = op.getReassociationIndices(),
          sizes = d.mixed(op.getStaticOutputShape(), op.getOutputShape()),
          layout = Layout(op.getType(), d.vscale), from = op.getSrcType(),
          to = op.getType(), staticSizes = op.getStaticOutputShape(),
          result = d.slot(op)](Machine &m) {
    Dims shape;
    if (failed(checkReshapedTypes(m, from, to, staticSizes)) ||
        failed(m.readSizes(sizes, shape)) ||
        failed(checkGroups(m, groups, shape, m[source.slot].sizes)))
      return failure();
    m[result] = m.take(source);
    m[result].reshape(shape);
    return layout.check(m, m[result], "shape-mismatch");
  };
}

static Action decodeCollapse(tensor::CollapseShapeOp op, Decoder &d) {
  return [source = d.use(op.getSrc()), groups = op.getReassociationIndices(),
          layout = Layout(op.getType(), d.vscale), from = op.getSrcType(),
          to = op.getType(), result = d.slot(op)](Machine &m) {
    if (failed(checkReshapedTypes(m, to, from, {})))
      return failure();
    m[result] = m.take(source);
    m[result].reshape(collapseSizes(groups, m[result].sizes));
    return layout.check(m, m[result], "shape-mismatch");
  };
}

static Action decodeReshape(tensor::ReshapeOp op, Decoder &d) {
  return [source = d.use(op.getSource()), sizes = d.slot(op.getShape()),
          layout = Layout(op.getType(), d.vscale),
          result = d.slot(op)](Machine &m) {
    Dims shape;
    if (failed(readNewShape(m, m[source.slot], m[sizes], shape)))
      return failure();
    m[result] = m.take(source);
    m[result].reshape(shape);
    return layout.check(m, m[result], "shape-mismatch");
  };
}

static Action decodeConcat(tensor::ConcatOp op, Decoder &d) {
  return [inputs = d.slots(op.getInputs()), dim = op.getDim(),
          layout = Layout(op.getType(), d.vscale),
          result = d.slot(op)](Machine &m) {
    Dims shape = m[inputs.front()].sizes;
    shape[dim] = 0;
    for (Slot input : inputs)
      shape[dim] = wrappingAdd(shape[dim], m[input].sizes[dim]);
    if (failed(m.checkSizes(shape)) || failed(m.create(m[result], shape)))
      return failure();
    Dims at(shape.size(), 0);
    for (Slot input : inputs) {
      shape[dim] = m[input].sizes[dim];
      if (failed(copyChecked(m, m[result].getWindow(at, shape), m[input])))
        return failure();
      at[dim] += shape[dim];
    }
    return layout.check(m, m[result], "shape-mismatch");
  };
}

/// Calls `visit` with each slice of `whole` that a row of `indices` names, and
/// with the slice of `parts` that belongs to that row.
static LogicalResult forEachIndexedSlice(
    Machine &m, const Datum &whole, const Datum &indices,
    ArrayRef<int64_t> dims, Datum parts, Access access,
    function_ref<LogicalResult(const Datum &, const Datum &)> visit) {
  Dims shape = whole.sizes;
  for (int64_t dim : dims)
    shape[dim] = 1;
  int64_t size = countElements(shape);
  int64_t rows = countElements(ArrayRef(indices.sizes).drop_back());
  if (failed(m.checkSameShape(countElements({rows, size}),
                              countElements(parts.sizes))) ||
      failed(m.charge(rows)))
    return failure();
  parts.reshape(shape);
  for (int64_t row = 0, next = 0; row < rows; ++row, parts.offset += size) {
    Dims at(shape.size(), 0);
    for (int64_t dim : dims) {
      auto [index, taint] = indices.storage->lanes.get(next++);
      at[dim] = index;
      if (failed(m.observe(taint, "an index")))
        return failure();
      if (index < 0 || index >= whole.sizes[dim])
        return m.failOutOfBounds(at, whole.sizes, access);
    }
    if (failed(visit(whole.getWindow(at, shape), parts)))
      return failure();
  }
  return success();
}

static Action decodeTensorGather(tensor::GatherOp op, Decoder &d) {
  return [source = d.slot(op.getSource()), indices = d.slot(op.getIndices()),
          dims = op.getGatherDims(), rank = op.getType().getRank(),
          result = d.slot(op)](Machine &m) {
    Dims shape(ArrayRef(m[indices].sizes).drop_back());
    bool keepsRank = std::cmp_equal(shape.size() + m[source].getRank(), rank);
    for (auto [dim, size] : llvm::enumerate(m[source].sizes))
      if (bool isIndexed = llvm::is_contained(dims, static_cast<int64_t>(dim));
          !isIndexed || keepsRank)
        shape.push_back(isIndexed ? 1 : size);
    if (failed(m.create(m[result], shape)))
      return failure();
    return forEachIndexedSlice(m, m[source], m[indices], dims, m[result],
                               Access::Read,
                               [](const Datum &slice, const Datum &part) {
                                 copyElements(part, slice);
                                 return success();
                               });
  };
}

static Action decodeTensorScatter(tensor::ScatterOp op, Decoder &d) {
  return [source = d.slot(op.getSource()), dest = d.use(op.getDest()),
          indices = d.slot(op.getIndices()), dims = op.getScatterDims(),
          result = d.slot(op)](Machine &m) {
    if (failed(m.takeWritable(m[result], dest)))
      return failure();
    DenseSet<int64_t> written;
    return forEachIndexedSlice(
        m, m[result], m[indices], dims, m[source], Access::Write,
        [&](const Datum &slice, const Datum &part) {
          if (!slice.isEmpty() && !written.insert(slice.offset).second)
            return m.fail(Status::Undefined, "duplicate-index",
                          "two rows of the indices are equal");
          copyElements(slice, part);
          return success();
        });
  };
}

void addTensorOps(OpTable &table) {
  table.add(decodeTensorEmpty, decodeSplat, decodeTensorInsert,
            decodeTensorExtractSlice, decodeTensorInsertSlice, decodeGenerate,
            decodePad, decodeExpand, decodeCollapse, decodeReshape,
            decodeConcat, decodeTensorGather, decodeTensorScatter);
  table.addAll<tensor::CastOp>(decodeCast);
  table.addAll<tensor::DimOp>(decodeDim);
  table.addAll<tensor::RankOp>(decodeRank);
  table.addAll<tensor::ExtractOp>(decodeLoad);
  table.addAll<tensor::FromElementsOp>(decodeFromElements);
  table.addPassive<tensor::YieldOp>();
}

} // namespace tilefuzz::interp
