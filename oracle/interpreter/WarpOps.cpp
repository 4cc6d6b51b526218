// The ops through which the lanes of a GPU warp work together, and the loops
// and branches around them. Each runs once, for all the lanes. Lane L has a
// value in the slot L places after that of lane 0.

#include "oracle/interpreter/Decoder.h"

#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/TypeSwitch.h"

namespace tilefuzz::interp {

using WarpRegionOp = gpu::WarpExecuteOnLane0Op;

/// As `Machine::read`, for operands that must be the same in every lane.
static LogicalResult readUniform(Machine &m, ArrayRef<Slot> slots,
                                 unsigned lanes, const char *role,
                                 Dims &values) {
  for (Slot slot : slots)
    for (unsigned lane = 0; lane < lanes; ++lane) {
      Element element = m[slot + lane].scalar;
      if (failed(m.observe(element.taint, role)))
        return failure();
      if (element.word != m[slot].scalar.word)
        return refuse("lanes that differ in " + Twine(role))(m);
    }
  return m.read(slots, role, values);
}

/// The block of `whole` that is `lane`'s. Lanes count the blocks row-major.
static Datum getShare(const Datum &whole, ArrayRef<int64_t> share,
                      unsigned lane) {
  Dims start(share.size());
  for (size_t dim = share.size(); dim-- > 0;) {
    int64_t blocks = whole.sizes[dim] / share[dim];
    start[dim] = lane % blocks * share[dim];
    lane /= blocks;
  }
  return whole.getWindow(start, share);
}

namespace {

/// A value that crosses the border of the region that lane 0 runs alone.
struct Crossing {
  Crossing(Value inside, Value outside, Decoder &d)
      : whole(d.slot(inside)), share(d.slot(outside)),
        wholeShape(d.getShape(inside.getType())),
        shareShape(d.getShape(outside.getType())), lanes(d.lanes) {}

  LogicalResult collect(Machine &m) const {
    if (wholeShape == shareShape) {
      m[whole] = m[share];
      return success();
    }
    if (failed(m.create(m[whole], wholeShape)))
      return failure();
    for (unsigned lane = 0; lane < lanes; ++lane)
      copyElements(getShare(m[whole], shareShape, lane), m[share + lane]);
    return success();
  }

  LogicalResult distribute(Machine &m) const {
    for (unsigned lane = 0; lane < lanes; ++lane)
      if (wholeShape == shareShape)
        m[share + lane] = m[whole];
      else if (failed(m.createCopy(m[share + lane],
                                   getShare(m[whole], shareShape, lane))))
        return failure();
    return success();
  }

  Slot whole;
  Slot share;
  Dims wholeShape;
  Dims shareShape;
  unsigned lanes;
};

} // namespace

static Action decodeWarpRegion(WarpRegionOp op, Decoder &d) {
  if (op.getWarpSize() != d.lanes)
    return refuse("warps of several sizes");
  SmallVector<Crossing, 0> arguments, results;
  for (auto [inside, outside] :
       llvm::zip_equal(op.getBody()->getArguments(), op.getArgs()))
    arguments.emplace_back(inside, outside, d);
  for (auto [inside, outside] :
       llvm::zip_equal(op.getTerminator().getOperands(), op.getResults()))
    results.emplace_back(inside, outside, d);
  return [arguments, results, body = d.body(op.getWarpRegion()),
          id = d.slot(op.getLaneid()), lanes = d.lanes](Machine &m) {
    for (unsigned lane = 0; lane < lanes; ++lane)
      if (m[id + lane].scalar.word != lane)
        return refuse("lanes that are numbered in another way")(m);
    for (const Crossing &argument : arguments)
      if (failed(argument.collect(m)))
        return failure();
    return success(m.run(*body) &&
                   llvm::all_of(results, [&](const Crossing &result) {
                     return succeeded(result.distribute(m));
                   }));
  };
}

static int64_t findSender(gpu::ShuffleMode mode, int64_t lane, int64_t offset) {
  switch (mode) {
  case gpu::ShuffleMode::XOR:
    return lane ^ offset;
  case gpu::ShuffleMode::UP:
    return lane - offset;
  case gpu::ShuffleMode::DOWN:
    return lane + offset;
  default:
    return offset;
  }
}

static Action decodeLaneShuffle(gpu::ShuffleOp op, Decoder &d) {
  return [value = d.slot(op.getValue()), offset = d.slot(op.getOffset()),
          width = d.slot(op.getWidth()), mode = op.getMode(),
          result = d.slot(op.getShuffleResult()), valid = d.slot(op.getValid()),
          lanes = d.lanes](Machine &m) {
    Dims active;
    if (failed(readUniform(m, width, lanes, "the width", active)))
      return failure();
    int64_t end = std::min<int64_t>(active[0], lanes);
    for (unsigned lane = 0; lane < lanes; ++lane) {
      Dims distance;
      if (failed(m.read(offset + lane, "the offset", distance)))
        return failure();
      int64_t sender = findSender(mode, lane, distance[0]);
      bool isValid = lane < end && sender >= 0 && sender < end;
      m[valid + lane].setInteger(isValid ? -1 : 0);
      if (isValid)
        m[result + lane] = m[value + sender];
      else if (!m[value].storage)
        m[result + lane].setScalar({0, poison});
      else if (failed(m.createFilled(m[result + lane], m[value].sizes,
                                     {0, poison})))
        return failure();
    }
    return success();
  };
}

static Action decodeForInStep(scf::ForOp op, Decoder &d) {
  if (op.getUnsignedCmp())
    return refuse("unsigned loops that a warp runs together");
  return [bounds = d.slots(op->getOperands().take_front(3)),
          body = d.bodyInStep(op.getRegion()),
          inits = d.forAllLanes(d.uses(op.getInitArgs())),
          results = d.forAllLanes(d.slots(op.getResults())),
          lanes = d.lanes](Machine &m) {
    Dims values;
    if (failed(readUniform(m, bounds, lanes, "a loop bound", values)))
      return failure();
    auto [index, upper, step] = std::tie(values[0], values[1], values[2]);
    if (index < upper && step <= 0)
      return m.fail(Status::Undefined, "bad-step",
                    "the step is " + Twine(step));
    ArrayRef<Slot> arguments = body->getArguments();
    ArrayRef<Slot> carried = arguments.drop_front(lanes);
    m.forward(carried, inits);
    while (index < upper) {
      for (Slot slot : arguments.take_front(lanes))
        m[slot].setInteger(index);
      if (failed(m.run(*body, carried)))
        return failure();
      if (llvm::AddOverflow(index, step, index))
        break;
    }
    for (auto [result, value] : llvm::zip_equal(results, carried))
      m[result] = std::move(m[value]);
    return success();
  };
}

static Action decodeIfInStep(scf::IfOp op, Decoder &d) {
  return [condition = d.slot(op.getCondition()),
          onTrue = d.bodyInStep(op.getThenRegion()),
          onFalse = d.bodyInStep(op.getElseRegion()),
          results = d.forAllLanes(d.slots(op.getResults())),
          lanes = d.lanes](Machine &m) {
    Dims holds;
    if (failed(readUniform(m, condition, lanes, "the condition", holds)))
      return failure();
    return m.run(holds[0] ? *onTrue : *onFalse, results);
  };
}

Action decodeForWholeWarp(Operation *op, Decoder &d) {
  if (!op->walk([](Operation *inner) {
           return isa<WarpRegionOp, gpu::ShuffleOp, gpu::BarrierOp>(inner)
                      ? WalkResult::interrupt()
                      : WalkResult::advance();
         }).wasInterrupted())
    return {};
  return llvm::TypeSwitch<Operation *, Action>(op)
      .Case([&](WarpRegionOp region) { return decodeWarpRegion(region, d); })
      .Case(
          [&](gpu::ShuffleOp shuffle) { return decodeLaneShuffle(shuffle, d); })
      .Case([&](gpu::BarrierOp) { return [](Machine &) { return success(); }; })
      .Case([&](scf::ForOp loop) { return decodeForInStep(loop, d); })
      .Case([&](scf::IfOp branch) { return decodeIfInStep(branch, d); })
      .Default([](Operation *) { return Action(); });
}

static Action refuseOutsideWarp(Operation *op, Decoder &) {
  return refuse("op '" + op->getName().getStringRef() +
                "' where no whole warp is known to run it");
}

void addWarpOps(OpTable &table) {
  table.addAll<WarpRegionOp, gpu::ShuffleOp, gpu::BarrierOp>(refuseOutsideWarp);
  table.addPassive<gpu::YieldOp>();
}

} // namespace tilefuzz::interp

tilefuzz::Warp tilefuzz::findWarp(mlir::func::FuncOp function) {
  constexpr uint64_t mostLanes = 1024;
  Warp warp;
  function.walk([&](interp::WarpRegionOp op) {
    auto argument = llvm::dyn_cast<mlir::BlockArgument>(op.getLaneid());
    if (argument && argument.getOwner() == &function.front())
      warp.laneArgument = argument.getArgNumber();
    if (op.getWarpSize() > 0 && op.getWarpSize() <= mostLanes)
      warp.lanes = op.getWarpSize();
  });
  return warp.lanes > 1 && warp.laneArgument ? warp : Warp();
}
