// The rules that decide whether an accumulator may leave its loop.

#include "passes/common/Aliasing.h"
#include "passes/hoist-accumulators/Transfers.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace tilefuzz;

bool tilefuzz::hasSamePlace(Accumulator accumulator) {
  auto [read, write] = std::pair(accumulator.read, accumulator.write);
  return read.getPermutationMap() == write.getPermutationMap() &&
         llvm::equal(read.getIndices(), write.getIndices(), isSameValue) &&
         llvm::all_of(accumulator.slices, [](Accumulator::Slice slice) {
           return isSameSlice(slice.extract, slice.insert);
         });
}

bool tilefuzz::hasSameMask(Accumulator accumulator) {
  return isSameValue(getMask(accumulator.read), getMask(accumulator.write));
}

bool tilefuzz::isInvariant(Accumulator accumulator) {
  scf::ForOp loop = getLoop(accumulator);
  return llvm::all_of(getAddressing(accumulator), [&](Value value) {
    if (Operation *op = value.getDefiningOp())
      return op->getNumRegions() == 0 && isMemoryEffectFree(op);
    // The carried tensor keeps its shape; `isExclusive` guards its elements.
    return accumulator.carried &&
           value == loop.getRegionIterArg(*accumulator.carried);
  });
}

/// Whether each lane of `use` affects only the same lane of its op's result.
static bool isLaneWise(OpOperand &use) {
  Operation *user = use.getOwner();
  if (isa<vector::OuterProductOp, vector::ContractionOp>(user))
    return use.getOperandNumber() == 2;
  if (isa<vector::MultiDimReductionOp, vector::MaskOp>(user))
    return use.getOperandNumber() == 1;
  // A division could trap on a leftover.
  return OpTrait::hasElementwiseMappableTraits(user) && isPure(user);
}

/// The values that `use` passes its lanes to, each to the same lane; or nothing
/// if it may do anything else with them.
static std::optional<SmallVector<Value>> followLanes(OpOperand &use,
                                                     scf::ForOp loop) {
  Operation *user = use.getOwner();
  if (isLaneWise(use))
    return SmallVector<Value>(user->getResults());
  if (auto inner = dyn_cast<scf::ForOp>(user))
    return SmallVector<Value>{inner.getTiedLoopRegionIterArg(&use),
                              inner.getTiedLoopResult(&use)};
  Operation *parent = user->getParentOp();
  if (!isa<scf::YieldOp, vector::YieldOp>(user) || parent == loop ||
      !isa<scf::ForOp, scf::IfOp, vector::MaskOp>(parent))
    return std::nullopt;
  SmallVector<Value> next = {parent->getResult(use.getOperandNumber())};
  if (auto inner = dyn_cast<scf::ForOp>(parent))
    next.push_back(inner.getRegionIterArg(use.getOperandNumber()));
  return next;
}

bool tilefuzz::hidesInactiveLanes(Accumulator accumulator) {
  auto [read, write] = std::pair(accumulator.read, accumulator.write);
  if (!getMask(read) && !read.hasOutOfBoundsDim())
    return true;
  SetVector<Value> reached;
  reached.insert(getStatement(read)->getResult(0));
  for (size_t next = 0; next < reached.size(); ++next) {
    for (OpOperand &use : reached[next].getUses()) {
      if (&use == &write.getValueToStoreMutable())
        continue;
      std::optional<SmallVector<Value>> values =
          followLanes(use, getLoop(accumulator));
      if (!values)
        return false;
      reached.insert_range(*values);
    }
  }
  return true;
}

/// Splits an index into a value, null if there is none, and a small constant.
static std::pair<Value, int64_t> splitIndex(Value index) {
  auto getSmallConstant = [](Value value) {
    std::optional<int64_t> constant = getConstantIntValue(value);
    return constant && llvm::isInt<32>(*constant) ? constant : std::nullopt;
  };
  if (std::optional<int64_t> constant = getSmallConstant(index))
    return {nullptr, *constant};
  if (auto sum = index.getDefiningOp<arith::AddIOp>())
    if (std::optional<int64_t> constant = getSmallConstant(sum.getRhs()))
      return {sum.getLhs(), *constant};
  return {index, 0};
}

/// Whether, along the memref's `dim`, `a` ends before `b` starts.
static bool endsBefore(VectorTransferOpInterface a, VectorTransferOpInterface b,
                       unsigned dim) {
  int64_t extent = 1;
  if (std::optional<unsigned> along = a.getPermutationMap().getResultPosition(
          getAffineDimExpr(dim, a.getContext()))) {
    if (a.getVectorType().getScalableDims()[*along])
      return false;
    extent = a.getVectorType().getDimSize(*along);
  }
  auto [baseA, offsetA] = splitIndex(a.getIndices()[dim]);
  auto [baseB, offsetB] = splitIndex(b.getIndices()[dim]);
  return isSameValue(baseA, baseB) && offsetA + extent <= offsetB;
}

static bool isDisjointTransfer(Operation *op, VectorTransferOpInterface write) {
  auto other = dyn_cast<VectorTransferOpInterface>(op);
  if (!other || !isSameValue(other.getBase(), write.getBase()))
    return false;
  return llvm::any_of(llvm::seq(write.getIndices().size()), [&](unsigned dim) {
    return endsBefore(other, write, dim) || endsBefore(write, other, dim);
  });
}

/// Whether the tensors between the loop's argument and its yield serve only the
/// accumulator.
static bool isExclusiveInTensor(Accumulator accumulator) {
  auto isOnlyUsedBy = [](Value tensor, Operation *reader, OpOperand &dest) {
    return llvm::all_of(tensor.getUses(), [&](OpOperand &use) {
      return use.getOwner() == reader || &use == &dest ||
             isa<tensor::DimOp>(use.getOwner());
    });
  };
  for (auto [extract, insert] : accumulator.slices)
    if (!isOnlyUsedBy(insert.getDest(), extract, insert.getDestMutable()) ||
        !insert->hasOneUse())
      return false;
  vector::TransferWriteOp write = accumulator.write;
  return isOnlyUsedBy(write.getBase(), accumulator.read,
                      write.getBaseMutable()) &&
         getStatement(write)->hasOneUse();
}

bool tilefuzz::isExclusive(Accumulator accumulator, bool mayAliasArgs) {
  if (accumulator.carried)
    return isExclusiveInTensor(accumulator);
  auto isHarmless = [&](Operation *op) {
    return op == accumulator.read || op == accumulator.write ||
           isDisjointTransfer(op, accumulator.write);
  };
  return !getAccess(getLoop(accumulator), accumulator.write.getBase(),
                    mayAliasArgs, isHarmless)
              .any();
}

bool tilefuzz::mayRunZeroTimes(scf::ForOp loop) {
  APInt lower, upper;
  if (!matchPattern(loop.getLowerBound(), m_ConstantInt(&lower)) ||
      !matchPattern(loop.getUpperBound(), m_ConstantInt(&upper)))
    return true;
  return loop.getUnsignedCmp() ? lower.uge(upper) : lower.sge(upper);
}

static std::optional<Declined> findObstacle(const Accumulator &accumulator,
                                            bool mayAliasArgs) {
  if (!hasSamePlace(accumulator))
    return decline("the read and the write are at different places");
  if (!hasSameMask(accumulator))
    return decline("the read and the write have different masks");
  if (!isInvariant(accumulator))
    return decline("the place, mask or padding changes between iterations");
  if (!hidesInactiveLanes(accumulator))
    return decline("masked-off lanes may reach live ones");
  if (!isExclusive(accumulator, mayAliasArgs))
    return decline("another op in the loop may touch the accumulator");
  return std::nullopt;
}

PlanOr<AccumulatorHoistingPlan>
tilefuzz::planAccumulatorHoisting(scf::ForOp loop,
                                  const AccumulatorHoistingOptions &options) {
  AccumulatorHoistingPlan plan{loop, {}, mayRunZeroTimes(loop)};
  for (const Accumulator &accumulator : findAccumulators(loop)) {
    if (std::optional<Declined> obstacle =
            findObstacle(accumulator, options.mayAliasArgs))
      plan.left.push_back(*obstacle);
    else
      plan.accumulators.push_back(accumulator);
  }
  if (!plan.accumulators.empty())
    return plan;
  if (plan.left.empty())
    return decline("the loop does not read a vector and write it back");
  return plan.left.front();
}
