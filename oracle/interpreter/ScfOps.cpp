// Structured control flow.

#include "oracle/interpreter/Loops.h"
#include "oracle/interpreter/Shapes.h"
#include "oracle/interpreter/Tally.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace tilefuzz::interp {

static Action decodeFor(scf::ForOp op, Decoder &d) {
  CountedLoop loop{d.body(op.getRegion()), d.uses(op.getInitArgs()),
                   d.slots(op.getResults()),
                   Scalar::of(op.getStep().getType())};
  return [loop, isUnsigned = op.getUnsignedCmp(),
          bounds = d.slots(op->getOperands().take_front(3))](Machine &m) {
    Dims values;
    if (failed(m.read(bounds, "a loop bound", values)))
      return failure();
    auto [lower, upper, step] = std::tie(values[0], values[1], values[2]);
    uint64_t from = loop.counter.asUnsigned(lower);
    uint64_t to = loop.counter.asUnsigned(upper);
    uint64_t distance =
        isUnsigned ? std::max(from, to) - from : getDistance(lower, upper);
    if ((distance != 0 || !m.options.excusesIdleSteps) &&
        (isUnsigned ? step == 0 : step <= 0))
      return m.fail(Status::Undefined, "bad-step",
                    "the step is " + Twine(step));
    return loop.run(m, lower, distance, loop.counter.asUnsigned(step));
  };
}

static Action decodeIf(scf::IfOp op, Decoder &d) {
  return [condition = d.slot(op.getCondition()),
          onTrue = d.body(op.getThenRegion()),
          onFalse = d.body(op.getElseRegion()),
          results = d.slots(op.getResults())](Machine &m) {
    auto [isTrue, taint] = m[condition].scalar;
    if (failed(m.observe(taint, "the condition")))
      return failure();
    return m.run(isTrue ? *onTrue : *onFalse, results);
  };
}

static Action decodeWhile(scf::WhileOp op, Decoder &d) {
  return [inits = d.uses(op.getInits()), before = d.body(op.getBefore()),
          after = d.body(op.getAfter()),
          results = d.slots(op.getResults())](Machine &m) {
    ArrayRef<Use> passed = ArrayRef(before->getYielded()).drop_front();
    m.forward(before->getArguments(), inits);
    while (m.run(*before)) {
      auto [goesOn, taint] = m[before->getYielded().front().slot].scalar;
      if (failed(m.observe(taint, "the condition")))
        return failure();
      m.forward(goesOn ? after->getArguments() : results, passed);
      if (!goesOn)
        return success();
      if (failed(m.run(*after, before->getArguments())))
        return failure();
    }
    return failure();
  };
}

static Action decodeExecuteRegion(scf::ExecuteRegionOp op, Decoder &d) {
  return [body = d.body(op.getRegion()), results = d.slots(op.getResults())](
             Machine &m) { return m.run(*body, results); };
}

static Action decodeIndexSwitch(scf::IndexSwitchOp op, Decoder &d) {
  // The default comes last, where a failed search ends.
  SmallVector<const Body *> bodies;
  for (Region &region : op.getCaseRegions())
    bodies.push_back(d.body(region));
  bodies.push_back(d.body(op.getDefaultRegion()));
  return [flag = d.slot(op.getArg()), cases = op.getCases(), bodies,
          results = d.slots(op.getResults())](Machine &m) {
    auto [value, taint] = m[flag].scalar;
    if (failed(m.observe(taint, "the case")))
      return failure();
    return m.run(*bodies[llvm::find(cases, value) - cases.begin()], results);
  };
}

static Action decodeParallel(scf::ParallelOp op, Decoder &d) {
  SmallVector<const Body *> reductions;
  SmallVector<std::optional<Reordering>> reorderings;
  for (Region &region : op.getBody()->getTerminator()->getRegions()) {
    reductions.push_back(d.body(region));
    auto found = Accumulation::find(
        region.getArgument(0), region.front().getTerminator()->getOperand(0));
    reorderings.emplace_back();
    if (found && found->terms.size() == 1 &&
        found->terms[0] == region.getArgument(1))
      reorderings.back() = found->reordering;
  }
  return [lower = d.slots(op.getLowerBound()),
          upper = d.slots(op.getUpperBound()), steps = d.slots(op.getStep()),
          inits = d.uses(op.getInitVals()), body = d.body(op.getRegion()),
          reductions, reorderings,
          results = d.slots(op.getResults())](Machine &m) {
    Dims from, to, by;
    if (failed(m.read(lower, "a loop bound", from)) ||
        failed(m.read(upper, "a loop bound", to)) ||
        failed(m.read(steps, "a step", by)))
      return failure();
    m.forward(results, inits);
    SmallVector<Tally, 2> tallies(results.size());
    for (auto [tally, reordering, result] :
         llvm::zip_equal(tallies, reorderings, results))
      if (reordering)
        tally.add(*reordering, m[result].scalar);
    return m.runParallel(body->getArguments(), from, to, by, [&] {
      if (!m.run(*body))
        return failure();
      for (auto [reduction, result, value, tally, reordering] : llvm::zip_equal(
               reductions, results, body->getYielded(), tallies, reorderings)) {
        if (reordering)
          tally.add(*reordering, m[value.slot].scalar);
        m.forward(reduction->getArguments(), {Use{result, true}, value});
        if (failed(m.run(*reduction, result)))
          return failure();
        if (reordering)
          tally.settle(*reordering, m[result].scalar);
      }
      return success();
    });
  };
}

/// Each iteration reads the shared outputs as they were before the loop, and
/// inserts into the results, which start as copies of them.
static Action decodeForall(scf::ForallOp op, Decoder &d) {
  return
      [lower = d.mixed(op.getStaticLowerBound(), op.getDynamicLowerBound()),
       upper = d.mixed(op.getStaticUpperBound(), op.getDynamicUpperBound()),
       steps = d.mixed(op.getStaticStep(), op.getDynamicStep()),
       inductionVars = d.slots(op.getInductionVars()),
       outputs = d.uses(op.getOutputs()),
       shared = d.slots(op.getRegionOutArgs()), body = d.body(op.getRegion()),
       results = d.slots(op.getResults())](Machine &m) {
        Dims from, to, by;
        if (failed(m.read(lower, "a loop bound", from)) ||
            failed(m.read(upper, "a loop bound", to)) ||
            failed(m.read(steps, "a step", by)))
          return failure();
        Data originals = m.take(outputs);
        for (auto [result, original] : llvm::zip_equal(results, originals)) {
          m[result].storage = nullptr;
          if (failed(m.createCopy(m[result], original)))
            return failure();
        }
        return m.runParallel(inductionVars, from, to, by, [&] {
          m.assign(shared, originals);
          return success(m.run(*body) != nullptr);
        });
      };
}

static Action decodeInParallel(scf::InParallelOp op, Decoder &d) {
  return
      [body = d.body(op.getRegion())](Machine &m) { return m.run(*body, {}); };
}

static Action decodeParallelInsert(tensor::ParallelInsertSliceOp op,
                                   Decoder &d) {
  auto forall = dyn_cast<scf::ForallOp>(op->getParentOp()->getParentOp());
  if (!forall)
    return refuse("this op outside scf.forall");
  OpOperand *output =
      forall.getTiedOpOperand(cast<BlockArgument>(op.getDest()));
  return [source = d.slot(op.getSource()),
          slice = Slice(op, op.getSourceType(), d),
          result = d.slot(forall.getTiedOpResult(output))](Machine &m) {
    Datum part;
    if (failed(slice.apply(m, m[result], part)) ||
        failed(copyChecked(m, part, m[source])))
      return failure();
    return m.recordAccess(part, Access::Write);
  };
}

void addScfOps(OpTable &table) {
  table.add(decodeFor, decodeIf, decodeWhile, decodeExecuteRegion,
            decodeIndexSwitch, decodeParallel, decodeForall, decodeInParallel,
            decodeParallelInsert);
  table.addPassive<scf::YieldOp, scf::ConditionOp, scf::ReduceOp,
                   scf::ReduceReturnOp>();
}

} // namespace tilefuzz::interp
