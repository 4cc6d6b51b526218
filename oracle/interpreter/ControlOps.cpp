// Calls and branches: the func and cf dialects.

#include "oracle/interpreter/Decoder.h"
#include "oracle/interpreter/Events.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

#include <map>

namespace tilefuzz::interp {

static Action decodeCall(func::CallOp op, Decoder &d) {
  func::FuncOp callee = getCallee(op);
  if (callee.isDeclaration() && !isLibraryFunction(callee))
    return decodeExternalCall(op, d);
  return [callee, operands = d.uses(op.getOperands()),
          results = d.slots(op.getResults())](Machine &m) {
    Data values = m.take(operands);
    if (failed(m.call(callee, values)))
      return failure();
    m.assign(results, std::move(values));
    return success();
  };
}

/// The action that goes to one successor of `op`.
static Action decodeEdge(Operation *op, unsigned index, Decoder &d) {
  Block *target = op->getSuccessor(index);
  SuccessorOperands operands =
      cast<BranchOpInterface>(op).getSuccessorOperands(index);
  return [block = d.getBlockNumber(target),
          arguments = d.slots(target->getArguments()),
          values = d.uses(operands.getForwardedOperands())](Machine &m) {
    m.forward(arguments, values);
    m.jump(block);
    return success();
  };
}

static Action decodeBranch(cf::BranchOp op, Decoder &d) {
  return decodeEdge(op, 0, d);
}

static Action decodeCondBranch(cf::CondBranchOp op, Decoder &d) {
  return [condition = d.slot(op.getCondition()), onTrue = decodeEdge(op, 0, d),
          onFalse = decodeEdge(op, 1, d)](Machine &m) {
    auto [isTrue, taint] = m[condition].scalar;
    if (failed(m.observe(taint, "the condition")))
      return failure();
    return isTrue ? onTrue(m) : onFalse(m);
  };
}

static Action decodeSwitch(cf::SwitchOp op, Decoder &d) {
  std::map<int64_t, Action> cases;
  if (auto values = op.getCaseValues())
    for (auto [index, value] : llvm::enumerate(values->getValues<APInt>()))
      cases.emplace(value.getSExtValue(), decodeEdge(op, index + 1, d));
  return [flag = d.slot(op.getFlag()), cases,
          otherwise = decodeEdge(op, 0, d)](Machine &m) {
    if (failed(m.observe(m[flag].scalar.taint, "the flag")))
      return failure();
    auto found = cases.find(m[flag].scalar.word);
    return found == cases.end() ? otherwise(m) : found->second(m);
  };
}

static Action decodeAssert(cf::AssertOp op, Decoder &d) {
  return [condition = d.slot(op.getArg()), message = op.getMsg()](Machine &m) {
    auto [holds, taint] = m[condition].scalar;
    if (failed(m.observe(taint, "the condition")))
      return failure();
    return holds ? success()
                 : m.fail(Status::Undefined, "assertion-failed", message);
  };
}

static Action decodeUnreachable(ub::UnreachableOp op, Decoder &d) {
  return [](Machine &m) {
    return m.fail(Status::Undefined, "unreachable", "it is reached");
  };
}

void addControlOps(OpTable &table) {
  table.add(decodeCall, decodeBranch, decodeCondBranch, decodeSwitch,
            decodeAssert, decodeUnreachable);
  table.addPassive<func::ReturnOp>();
}

} // namespace tilefuzz::interp
