// The memref ops that allocate, free, read and write.

#include "oracle/interpreter/Kernels.h"
#include "oracle/interpreter/Shapes.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace tilefuzz::interp {

template <typename Op>
static Action decodeAlloc(Op op, Decoder &d) {
  if (!op.getSymbolOperands().empty())
    return refuse("allocation with a symbolic layout");
  constexpr auto kind = std::is_same_v<Op, memref::AllocOp>
                            ? Storage::Kind::Heap
                            : Storage::Kind::Stack;
  return [sizes = d.mixed(op.getType().getShape(), op.getDynamicSizes()),
          layout = Layout(op.getType(), d.vscale),
          alignment = op.getAlignment().value_or(0),
          result = d.slot(op)](Machine &m) {
    Dims shape;
    if (failed(m.readSizes(sizes, shape)))
      return failure();
    return layout.allocate(m, m[result], shape, kind, alignment);
  };
}

static Action decodeAllocaScope(memref::AllocaScopeOp op, Decoder &d) {
  return [body = d.body(op.getBodyRegion()),
          results = d.slots(op.getResults())](Machine &m) {
    return m.withStackScope([&] { return m.run(*body, results); });
  };
}

static Action decodeDealloc(memref::DeallocOp op, Decoder &d) {
  return [buffer = d.slot(op.getMemref())](Machine &m) {
    return m.free(*m[buffer].storage);
  };
}

static Action decodeRealloc(memref::ReallocOp op, Decoder &d) {
  return
      [source = d.slot(op.getSource()),
       sizes = d.mixed(op.getType().getShape(), op->getOperands().drop_front()),
       layout = Layout(op.getType(), d.vscale),
       alignment = op.getAlignment().value_or(0),
       result = d.slot(op)](Machine &m) {
        Dims shape;
        if (failed(m.readSizes(sizes, shape)))
          return failure();
        // As the stock expansion does, it keeps a buffer that is large enough.
        if (shape.front() <= m[source].sizes.front()) {
          m[result] = m[source].getWindow(0, shape);
          return m.checkUsable(*m[source].storage, Access::Read);
        }
        if (failed(layout.allocate(m, m[result], shape, Storage::Kind::Heap,
                                   alignment)))
          return failure();
        Datum kept = m[result].getWindow(0, m[source].sizes);
        if (failed(copyChecked(m, kept.getScalarView(layout.getWidth()),
                               m[source].getScalarView(layout.getWidth()))))
          return failure();
        return m.free(*m[source].storage);
      };
}

static Action decodeStore(memref::StoreOp op, Decoder &d) {
  Action store = [value = d.slot(op.getValue()),
                  buffer = d.slot(op.getMemref()),
                  indices = d.slots(op.getIndices())](Machine &m) {
    Dims at;
    if (failed(m.read(indices, "an index", at)))
      return failure();
    return storeElement(m, m[buffer], at, m[value]);
  };
  return withAlignment(store, op.getMemref(), op.getIndices(),
                       op.getAlignment(), d);
}

static Action decodeMemRefLoad(memref::LoadOp op, Decoder &d) {
  return withAlignment(decodeLoad(op, d), op.getMemref(), op.getIndices(),
                       op.getAlignment(), d);
}

static Action decodeCopy(memref::CopyOp op, Decoder &d) {
  return [source = d.slot(op.getSource()), target = d.slot(op.getTarget()),
          width = d.getWidth(op.getSource().getType())](Machine &m) {
    return copyChecked(m, m[target].getScalarView(width),
                       m[source].getScalarView(width));
  };
}

/// Finds the element that an atomic op updates. Such updates never race.
static FailureOr<Lanes> locateAtomic(Machine &m, const Datum &view,
                                     ArrayRef<Slot> indices) {
  Dims at;
  if (failed(m.read(indices, "an index", at)))
    return failure();
  FailureOr<int64_t> position = m.locate(view, at, Access::Write);
  if (failed(position) || failed(m.checkWithinBuffer(*view.storage, *position,
                                                     *position, Access::Write)))
    return failure();
  return view.storage->lanes.slice(*position, 1);
}

static Action decodeAtomic(memref::AtomicRMWOp op, Decoder &d) {
  return [buffer = d.slot(op.getMemref()), indices = d.slots(op.getIndices()),
          value = d.slot(op.getValue()), result = d.slot(op),
          assigns = op.getKind() == arith::AtomicRMWKind::assign,
          combiner =
              getCombiner(op.getKind(), Scalar::of(op.getType()))](Machine &m) {
    FailureOr<Lanes> place = locateAtomic(m, m[buffer], indices);
    if (failed(place))
      return failure();
    Element element = place->get(0);
    m[result].setScalar(element);
    // The iterations of a parallel loop get here in any order.
    Arithmetic update = combiner;
    Taint order = m.isSharedByIterations(*m[buffer].storage) ? unspecified : 0;
    if (order && update.out.isFloat())
      update.latitude.flags = arith::FastMathFlags::reassoc;
    m[result].scalar.taint |= order;
    if (assigns)
      element = {m[value].scalar.word, m[value].scalar.taint | order};
    else if (failed(update.accumulate(m, element, m[value].scalar)))
      return failure();
    place->set(0, element);
    return success();
  };
}

static Action decodeGenericAtomic(memref::GenericAtomicRMWOp op, Decoder &d) {
  return [buffer = d.slot(op.getMemref()), indices = d.slots(op.getIndices()),
          body = d.body(op.getAtomicBody()), result = d.slot(op)](Machine &m) {
    FailureOr<Lanes> place = locateAtomic(m, m[buffer], indices);
    if (failed(place))
      return failure();
    m[result].setScalar(place->get(0));
    if (m.isSharedByIterations(*m[buffer].storage))
      m[result].scalar.taint |= unspecified;
    m[body->getArguments().front()].setScalar(place->get(0));
    // The verifier keeps the body from touching memory.
    if (!m.run(*body))
      return failure();
    place->set(0, m[body->getYielded().front().slot].scalar);
    return success();
  };
}

void addMemRefOps(OpTable &table) {
  table.add(decodeAlloc<memref::AllocOp>, decodeAlloc<memref::AllocaOp>,
            decodeAllocaScope, decodeDealloc, decodeRealloc, decodeMemRefLoad,
            decodeStore, decodeCopy, decodeAtomic, decodeGenericAtomic);
  table.addPassive<memref::AllocaScopeReturnOp, memref::AtomicYieldOp,
                   memref::PrefetchOp>();
}

} // namespace tilefuzz::interp
