// The linalg ops that are not structured: pack, unpack and softmax.

#include "oracle/interpreter/Kernels.h"
#include "oracle/interpreter/Shapes.h"
#include "oracle/interpreter/Tally.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace tilefuzz::interp {

namespace {

/// How a packed tensor holds a plain one.
class Packing {
public:
  template <typename Op>
  Packing(Op op, Decoder &d)
      : tiles(d.mixed(op.getStaticInnerTiles(), op.getInnerTiles())),
        tiledDims(op.getInnerDimsPos()), outerOrder(op.getOuterDimsPerm()),
        isTight(std::is_same_v<Op, linalg::PackOp>) {}

  /// Calls `visit` with the positions of each element of `plain`, in `plain`
  /// and in `packed`.
  LogicalResult
  forEachElement(Machine &m, const Datum &plain, const Datum &packed,
                 function_ref<void(int64_t, int64_t)> visit) const;

private:
  MixedIndices tiles;
  ArrayRef<int64_t> tiledDims;
  ArrayRef<int64_t> outerOrder;
  /// No tile may consist of padding alone.
  bool isTight;
};

} // namespace

LogicalResult
Packing::forEachElement(Machine &m, const Datum &plain, const Datum &packed,
                        function_ref<void(int64_t, int64_t)> visit) const {
  size_t rank = plain.getRank();
  Dims tileSizes;
  if (failed(m.readSizes(tiles, tileSizes)) ||
      failed(
          m.checkSameShape(tileSizes, ArrayRef(packed.sizes).drop_front(rank))))
    return failure();
  Dims tileOf(rank, 1), innerStrides(rank, 0), outerStrides(rank);
  for (auto [number, dim] : llvm::enumerate(tiledDims)) {
    tileOf[dim] = tileSizes[number];
    innerStrides[dim] = packed.strides[rank + number];
  }
  for (size_t outer = 0; outer < rank; ++outer) {
    int64_t dim = outerOrder.empty() ? outer : outerOrder[outer];
    outerStrides[dim] = packed.strides[outer];
    if (tileOf[dim] == 0 ||
        countElements({packed.sizes[outer], tileOf[dim]}) < plain.sizes[dim])
      return m.fail(Status::MemoryError, "shape-mismatch",
                    "packed sizes " + formatDims(packed.sizes) +
                        " cannot hold sizes " + formatDims(plain.sizes));
    if (isTight && packed.sizes[outer] >
                       llvm::divideCeilSigned(plain.sizes[dim], tileOf[dim]))
      return m.fail(Status::MemoryError, "shape-mismatch",
                    "packed sizes " + formatDims(packed.sizes) +
                        " have more tiles than sizes " +
                        formatDims(plain.sizes) + " need");
  }
  if (failed(m.charge(countElements(plain.sizes))))
    return failure();
  return forEachPoint(plain.sizes, [&](ArrayRef<int64_t> point) {
    int64_t position = 0;
    for (size_t dim = 0; dim < rank; ++dim)
      position += point[dim] / tileOf[dim] * outerStrides[dim] +
                  point[dim] % tileOf[dim] * innerStrides[dim];
    visit(dot(point, plain.strides), position);
    return success();
  });
}

static Action decodePack(linalg::PackOp op, Decoder &d) {
  if (!op.hasPureTensorSemantics())
    return refuse("this op on memrefs");
  std::optional<Slot> padding;
  if (op.getPaddingValue())
    padding = d.slot(op.getPaddingValue());
  return [packing = Packing(op, d), source = d.slot(op.getSource()),
          dest = d.slot(op.getDest()), padding,
          result = d.slot(op->getResult(0))](Machine &m) {
    if (failed(
            m.createFilled(m[result], m[dest].sizes,
                           padding ? m[*padding].scalar : Element{0, poison})))
      return failure();
    Lanes from = m[source].getLanes();
    Lanes to = m[result].getLanes();
    if (!padding && from.size != to.size)
      return m.fail(Status::MemoryError, "shape-mismatch",
                    "without padding, sizes " + formatDims(m[source].sizes) +
                        " do not fill sizes " + formatDims(m[dest].sizes));
    return packing.forEachElement(m, m[source], m[result],
                                  [&](int64_t plain, int64_t packed) {
                                    to.set(packed, from.get(plain));
                                  });
  };
}

static Action decodeUnPack(linalg::UnPackOp op, Decoder &d) {
  if (!op.hasPureTensorSemantics())
    return refuse("this op on memrefs");
  return [packing = Packing(op, d), source = d.slot(op.getSource()),
          dest = d.slot(op.getDest()),
          result = d.slot(op->getResult(0))](Machine &m) {
    if (failed(m.create(m[result], m[dest].sizes)))
      return failure();
    Lanes from = m[source].getLanes();
    Lanes to = m[result].getLanes();
    return packing.forEachElement(m, m[result], m[source],
                                  [&](int64_t plain, int64_t packed) {
                                    to.set(plain, from.get(packed));
                                  });
  };
}

/// Replaces `row` with its softmax, by the steps of the stock decomposition.
/// `uniform` and `spare` are as long as it is.
static LogicalResult applySoftmax(Machine &m, Scalar type, Lanes row,
                                  Lanes uniform, Lanes spare) {
  auto spread = [&](arith::AtomicRMWKind kind) {
    Arithmetic combiner = getCombiner(kind, type);
    Element total = row.get(0);
    for (int64_t lane = 1; lane < row.size; ++lane)
      (void)combiner.accumulate(m, total, row.get(lane));
    if (std::optional<Reordering> reordering = Reordering::find(kind, type)) {
      Tally tally;
      for (int64_t lane = 0; lane < row.size; ++lane)
        tally.add(*reordering, row.get(lane));
      tally.settle(*reordering, total);
    }
    uniform.fill(total);
  };
  spread(arith::AtomicRMWKind::maxnumf);
  (void)Arithmetic{subtractFloats, type, type}.apply(m, spare, {row, uniform});
  (void)Arithmetic{exponential, type, type, 0, {Latitude::Family::Library}}
      .apply(m, row, spare);
  spread(arith::AtomicRMWKind::addf);
  (void)Arithmetic{divideFloats, type, type}.apply(m, spare, {row, uniform});
  row.copyFrom(spare);
  return m.charge(5 * row.size);
}

static Action decodeSoftmax(linalg::SoftmaxOp op, Decoder &d) {
  Scalar type = Scalar::of(op.getInput().getType());
  if (!type.isFloat() || getElementTypeOrSelf(op.getInput()) !=
                             getElementTypeOrSelf(op.getOutput()))
    return refuse("softmax on these types");
  auto order = llvm::to_vector(llvm::seq(op.getInputOperandRank()));
  order.erase(order.begin() + op.getDimension());
  order.push_back(op.getDimension());
  return [input = d.slot(op.getInput()), output = d.slot(op.getOutput()), type,
          order, results = d.slots(op->getResults())](Machine &m) {
    Datum rows, uniform, spare;
    if (failed(m.touch(m[input], Access::Read)) ||
        failed(m.createCopy(rows, m[input].getTransposed(order))))
      return failure();
    int64_t size = rows.sizes.back();
    if (failed(m.create(uniform, size)) || failed(m.create(spare, size)))
      return failure();
    for (int64_t start = 0; start < rows.getLanes().size; start += size)
      if (failed(applySoftmax(m, type, rows.getLanes().slice(start, size),
                              uniform.getLanes(), spare.getLanes())))
        return failure();
    Slot target = results.empty() ? output : results.front();
    if (target != output && failed(m.create(m[target], m[output].sizes)))
      return failure();
    return copyChecked(m, m[target].getTransposed(order), rows);
  };
}

void addLinalgOps(OpTable &table) {
  table.add(decodePack, decodeUnPack, decodeSoftmax);
}

} // namespace tilefuzz::interp
