// One fault for each way in which any pass can fail. All go wrong at a
// subtraction, so that a campaign also has cases that pass.

#include "tests/faults/Fault.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

#include <csignal>

using namespace mlir;
using namespace tilefuzz;

/// Of data, not of indices.
static SmallVector<Operation *> findSubtractions(func::FuncOp function) {
  SmallVector<Operation *> found;
  function.walk([&](Operation *op) {
    if (isa<arith::SubIOp, arith::SubFOp>(op) &&
        !op->getResult(0).getType().isIndex())
      found.push_back(op);
  });
  return found;
}

static void crash(func::FuncOp function) {
  if (!findSubtractions(function).empty())
    std::raise(SIGSEGV);
}

static void hang(func::FuncOp function) {
  while (!findSubtractions(function).empty())
    continue;
}

static void grabMemory(func::FuncOp function) {
  // It is never touched, so only a limit makes this fail.
  if (!findSubtractions(function).empty()) {
    void *volatile memory = llvm::safe_malloc(size_t{7} << 30);
    std::free(memory);
  }
}

static void swapOperands(func::FuncOp function) {
  for (Operation *op : findSubtractions(function))
    op->setOperands({op->getOperand(1), op->getOperand(0)});
}

static void addEndlessLoop(func::FuncOp function) {
  if (findSubtractions(function).empty())
    return;
  auto builder = OpBuilder::atBlockBegin(&function.front());
  Location loc = function.getLoc();
  Value yes = arith::ConstantIntOp::create(builder, loc, 1, /*width=*/1);
  Value cell = memref::AllocaOp::create(builder, loc,
                                        MemRefType::get({}, yes.getType()));
  scf::WhileOp::create(
      builder, loc, TypeRange{}, ValueRange{},
      [&](OpBuilder &before, Location, ValueRange) {
        // A loop without effects would be removed.
        memref::StoreOp::create(before, loc, yes, cell);
        scf::ConditionOp::create(before, loc, yes, ValueRange{});
      },
      [&](OpBuilder &after, Location, ValueRange) {
        scf::YieldOp::create(after, loc);
      });
}

static Fault crashing("crash", "Crashes at a subtraction", crash);
static Fault hanging("hang", "Never gets past a subtraction", hang);
static Fault greedy("greedy", "Asks for 7 GiB at a subtraction", grabMemory);
static Fault wrong("wrong-value", "Swaps the operands of each subtraction",
                   swapOperands);
static Fault endless("endless-kernel",
                     "Makes a function with a subtraction loop for ever",
                     addEndlessLoop);
