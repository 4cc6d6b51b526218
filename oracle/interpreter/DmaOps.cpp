// The DMA ops of the affine and memref dialects. A transfer is done as soon as
// it starts, so a wait does nothing.

#include "oracle/interpreter/IndexMap.h"
#include "oracle/interpreter/Shapes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace tilefuzz::interp {

namespace {

/// The source or the destination.
struct DmaEnd {
  Slot memref;
  IndexMap map;
  Slots operands;
  /// The stride applies to it.
  bool isSlower;

  /// Checks the chunks, and gives them as the rows of a view of scalars. A step
  /// is counted in elements of `width` scalars.
  FailureOr<Datum> findChunks(Machine &m, int64_t chunks, int64_t chunkSize,
                              int64_t stride, int64_t width,
                              Access access) const;
};

} // namespace

FailureOr<Datum> DmaEnd::findChunks(Machine &m, int64_t chunks,
                                    int64_t chunkSize, int64_t stride,
                                    int64_t width, Access access) const {
  const Datum &view = m[memref];
  Dims inputs, indices;
  if (failed(m.read(operands, "an index", inputs)) ||
      failed(map.evaluate(m, inputs, indices)))
    return failure();
  FailureOr<int64_t> start = m.locate(view, indices, access);
  if (failed(start))
    return failure();
  int64_t step = isSlower && chunks > 1 ? stride : chunkSize;
  int64_t room = countElements(view.sizes) - (*start - view.offset) / width;
  if (chunkSize > room || countElements({chunks - 1, step}) > room - chunkSize)
    return m.failOutOfBounds(indices, view.sizes, access);
  return Datum{
      {}, view.storage, *start, {chunks, chunkSize * width}, {step * width, 1}};
}

static std::optional<int64_t> findMemorySpace(MemRefType type) {
  if (!type.getMemorySpace())
    return 0;
  auto number = dyn_cast<IntegerAttr>(type.getMemorySpace());
  return number ? number.getValue().trySExtValue() : std::nullopt;
}

template <typename Op>
static Action decodeDma(Op op, AffineMap sourceMap, AffineMap targetMap,
                        Decoder &d) {
  auto from = cast<MemRefType>(op.getSrcMemRef().getType());
  auto to = cast<MemRefType>(op.getDstMemRef().getType());
  if (!from.getLayout().isIdentity() || !to.getLayout().isIdentity() ||
      from.getElementType() != to.getElementType())
    return refuse("DMA between these types");
  std::optional<int64_t> fromSpace = findMemorySpace(from);
  std::optional<int64_t> toSpace = findMemorySpace(to);
  if (op.isStrided() && (!fromSpace || !toSpace || fromSpace == toSpace))
    return refuse("strided DMA where neither memory is the slower");
  Value count = op.getNumElements();
  return [source = DmaEnd{d.slot(op.getSrcMemRef()), IndexMap(sourceMap),
                          d.slots(op.getSrcIndices()), fromSpace < toSpace},
          target = DmaEnd{d.slot(op.getDstMemRef()), IndexMap(targetMap),
                          d.slots(op.getDstIndices()), toSpace < fromSpace},
          sizes = op.isStrided() ? d.slots({count, op.getNumElementsPerStride(),
                                            op.getStride()})
                                 : d.slots({count, count, count}),
          width = d.getWidth(from)](Machine &m) {
    Dims values;
    if (failed(m.read(sizes, "a size", values)) || failed(m.checkSizes(values)))
      return failure();
    auto [total, chunk, stride] = std::tie(values[0], values[1], values[2]);
    if (total == 0)
      return success();
    if (chunk == 0 || total % chunk != 0)
      return m.fail(Status::MemoryError, "shape-mismatch",
                    Twine(total) + " elements are no whole chunks of " +
                        Twine(chunk));
    FailureOr<Datum> read =
        source.findChunks(m, total / chunk, chunk, stride, width, Access::Read);
    if (failed(read))
      return failure();
    FailureOr<Datum> written = target.findChunks(m, total / chunk, chunk,
                                                 stride, width, Access::Write);
    return failed(written) ? failure() : copyChecked(m, *written, *read);
  };
}

static Action decodeAffineDma(affine::AffineDmaStartOp op, Decoder &d) {
  return decodeDma(op, op.getSrcMap(), op.getDstMap(), d);
}

static Action decodeMemRefDma(memref::DmaStartOp op, Decoder &d) {
  auto getIdentity = [&](unsigned rank) {
    return AffineMap::getMultiDimIdentityMap(rank, op.getContext());
  };
  return decodeDma(op, getIdentity(op.getSrcMemRefRank()),
                   getIdentity(op.getDstMemRefRank()), d);
}

void addDmaOps(OpTable &table) {
  table.add(decodeAffineDma, decodeMemRefDma);
  table.addPassive<affine::AffineDmaWaitOp, memref::DmaWaitOp>();
}

} // namespace tilefuzz::interp
