// MLIR calls views and casts pure, so a pass may move one out of a loop that
// never runs. The fault of such an op waits until its result is used.

#include "oracle/interpreter/Machine.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace tilefuzz::interp {

static bool makesView(Operation *op) {
  return isa<memref::SubViewOp, memref::CastOp, memref::ExpandShapeOp,
             memref::CollapseShapeOp, tensor::ExtractSliceOp, tensor::CastOp,
             tensor::ExpandShapeOp, tensor::CollapseShapeOp>(op);
}

static bool touchesNoElement(Operation *op) {
  return makesView(op) ||
         isa<memref::DimOp, tensor::DimOp, memref::RankOp, tensor::RankOp,
             memref::ExtractStridedMetadataOp,
             memref::ExtractAlignedPointerAsIndexOp, memref::TransposeOp,
             memref::ReinterpretCastOp, memref::MemorySpaceCastOp,
             UnrealizedConversionCastOp>(op) ||
         (isPure(op) && op->getNumRegions() == 0 &&
          llvm::none_of(op->getOperandTypes(), llvm::IsaPred<ShapedType>));
}

/// Whether each user is an instruction of its own, which `runWarily` will see.
static bool hasOnlyPlainUsers(Operation *op) {
  return llvm::none_of(op->getUsers(), [](Operation *user) {
    Operation *parent = user->getParentOp();
    return user->hasTrait<OpTrait::IsTerminator>() ||
           parent->hasTrait<OpTrait::IsTerminator>() ||
           isa<linalg::LinalgOp>(parent);
  });
}

LogicalResult Machine::postponeFault(Operation *op) {
  // A fault is kept by value, which would mix up the lanes of a warp.
  if (outcome.status != Status::MemoryError || options.warp->lanes > 1 ||
      !makesView(op) || op->use_empty() || !hasOnlyPlainUsers(op))
    return failure();
  postponed[op->getResult(0)] = {std::exchange(outcome.cause, ""),
                                 std::exchange(outcome.message, "")};
  outcome.status = Status::Finished;
  return success();
}

LogicalResult Machine::spoil(Datum &view) {
  if (outcome.cause != "out-of-bounds-slice" ||
      llvm::none_of(currentOp->getUsers(), llvm::IsaPred<scf::YieldOp>))
    return failure();
  int64_t address = view.storage->address;
  view.storage = llvm::makeIntrusiveRefCnt<Storage>(0, liveElements);
  view.storage->kind = Storage::Kind::Argument;
  view.storage->state = Storage::State::Spoilt;
  view.storage->address = address;
  spoiltViews[address] = std::exchange(outcome.message, "");
  outcome.cause.clear();
  outcome.status = Status::Finished;
  return success();
}

LogicalResult Machine::runWarily(const Instruction &instruction) {
  Operation *op = instruction.op;
  auto spoilt = llvm::find_if(op->getOperands(), [&](Value operand) {
    return postponed.contains(operand);
  });
  if (spoilt == op->operand_end()) {
    for (Value result : op->getResults())
      postponed.erase(result);
    return instruction.action(*this);
  }
  Fault fault = postponed[*spoilt];
  if (!op->hasTrait<OpTrait::IsTerminator>() && touchesNoElement(op) &&
      hasOnlyPlainUsers(op)) {
    for (Value result : op->getResults())
      postponed[result] = fault;
    return success();
  }
  outcome.status = Status::MemoryError;
  outcome.cause = std::move(fault.cause);
  outcome.message = std::move(fault.message);
  return failure();
}

} // namespace tilefuzz::interp
