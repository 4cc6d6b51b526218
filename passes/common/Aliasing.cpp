// Traces memrefs back to where their memory comes from, and compares those
// origins.

#include "passes/common/Aliasing.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace tilefuzz;

static Value getViewSource(Value value) {
  auto view = value.getDefiningOp<ViewLikeOpInterface>();
  if (!view || view.getViewDest() != value)
    return nullptr;
  return view.getViewSource();
}

Value tilefuzz::skipCasts(Value memref) {
  while (auto cast = memref.getDefiningOp<memref::CastOp>())
    memref = cast.getSource();
  return memref;
}

Value tilefuzz::skipViews(Value memref) {
  while (Value source = getViewSource(memref))
    memref = source;
  return memref;
}

static SmallVector<Value> getRegionSources(Operation *op, Value value) {
  auto branch = dyn_cast<RegionBranchOpInterface>(op);
  if (!branch)
    return {};
  RegionBranchInverseSuccessorMapping mapping;
  branch.getSuccessorInputOperandMapping(mapping);
  return llvm::map_to_vector(mapping.lookup(value),
                             [](OpOperand *use) { return use->get(); });
}

static SmallVector<Value> getBranchSources(BlockArgument argument) {
  SmallVector<Value> sources;
  for (BlockOperand &edge : argument.getOwner()->getUses()) {
    auto branch = dyn_cast<BranchOpInterface>(edge.getOwner());
    if (!branch)
      return {};
    Value source = branch.getSuccessorOperands(
        edge.getOperandNumber())[argument.getArgNumber()];
    if (!source)
      return {};
    sources.push_back(source);
  }
  return sources;
}

/// The values whose memory `value` passes on, or none if that is not known.
static SmallVector<Value> getSources(Value value) {
  if (Value source = getViewSource(value))
    return {source};
  if (auto select = value.getDefiningOp<SelectLikeOpInterface>())
    return {select.getTrueValue(), select.getFalseValue()};
  if (Operation *op = value.getDefiningOp())
    return getRegionSources(op, value);
  auto argument = cast<BlockArgument>(value);
  if (!argument.getOwner()->isEntryBlock())
    return getBranchSources(argument);
  return getRegionSources(argument.getOwner()->getParentOp(), value);
}

static SmallVector<Value> getOrigins(Value value) {
  SmallVector<Value> origins;
  llvm::SmallSetVector<Value, 8> reached;
  reached.insert(value);
  for (size_t next = 0; next < reached.size(); ++next) {
    SmallVector<Value> sources = getSources(reached[next]);
    if (sources.empty())
      origins.push_back(reached[next]);
    reached.insert_range(sources);
  }
  return origins;
}

namespace {
enum class OriginKind { Allocation, Argument, Global, Unknown };
} // namespace

static OriginKind classify(Value origin) {
  if (Operation *op = origin.getDefiningOp()) {
    if (isa<memref::AllocOp, memref::AllocaOp>(op))
      return OriginKind::Allocation;
    return isa<memref::GetGlobalOp>(op) ? OriginKind::Global
                                        : OriginKind::Unknown;
  }
  Block *block = origin.getParentBlock();
  return block->isEntryBlock() && isa<FunctionOpInterface>(block->getParentOp())
             ? OriginKind::Argument
             : OriginKind::Unknown;
}

static bool mayOriginsAlias(Value a, Value b, bool mayAliasArgs) {
  if (a == b)
    return true;
  if (classify(b) < classify(a))
    std::swap(a, b);
  OriginKind other = classify(b);
  switch (classify(a)) {
  case OriginKind::Allocation:
    return other == OriginKind::Unknown && !getLocalUses(a);
  case OriginKind::Argument:
    return other != OriginKind::Argument || mayAliasArgs;
  case OriginKind::Global:
    return other != OriginKind::Global ||
           a.getDefiningOp<memref::GetGlobalOp>().getName() ==
               b.getDefiningOp<memref::GetGlobalOp>().getName();
  case OriginKind::Unknown:
    return true;
  }
  llvm_unreachable("unknown kind of origin");
}

/// Whether, along `dim`, constants show that `a` ends before `b` starts.
static bool endsBefore(memref::SubViewOp a, memref::SubViewOp b, unsigned dim) {
  std::optional<int64_t> start = getConstantIntValue(a.getMixedOffsets()[dim]);
  std::optional<int64_t> size = getConstantIntValue(a.getMixedSizes()[dim]);
  std::optional<int64_t> next = getConstantIntValue(b.getMixedOffsets()[dim]);
  return start && size && next && isOneInteger(a.getMixedStrides()[dim]) &&
         isOneInteger(b.getMixedStrides()[dim]) && *size <= *next - *start;
}

static SmallVector<memref::SubViewOp> getSubViewChain(Value memref) {
  SmallVector<memref::SubViewOp> chain;
  while (auto view = skipCasts(memref).getDefiningOp<memref::SubViewOp>()) {
    chain.push_back(view);
    memref = view.getSource();
  }
  return chain;
}

static bool areDisjointParts(Value a, Value b) {
  for (memref::SubViewOp first : getSubViewChain(a))
    for (memref::SubViewOp second : getSubViewChain(b)) {
      if (skipCasts(first.getSource()) != skipCasts(second.getSource()))
        continue;
      for (unsigned dim = 0; dim < first.getSourceType().getRank(); ++dim)
        if (endsBefore(first, second, dim) || endsBefore(second, first, dim))
          return true;
    }
  return false;
}

bool tilefuzz::mayAlias(Value a, Value b, bool mayAliasArgs) {
  if (a == b)
    return true;
  SmallVector<Value> others = getOrigins(b);
  for (Value origin : getOrigins(a))
    for (Value other : others)
      if (mayOriginsAlias(origin, other, mayAliasArgs))
        return !areDisjointParts(a, b);
  return false;
}

/// Whether `a` and `b` are computed alike. `budget` bounds the search, which
/// would otherwise be exponential in a deep graph of shared operands.
static bool areEquivalent(Value a, Value b, unsigned &budget) {
  a = skipCasts(a);
  b = skipCasts(b);
  if (a == b)
    return true;
  auto first = dyn_cast<OpResult>(a);
  auto second = dyn_cast<OpResult>(b);
  if (!first || !second || budget == 0 ||
      first.getResultNumber() != second.getResultNumber() ||
      first.getOwner()->getNumRegions() != 0 ||
      !isMemoryEffectFree(first.getOwner()))
    return false;
  --budget;
  return OperationEquivalence::isEquivalentTo(
      first.getOwner(), second.getOwner(),
      [&](Value x, Value y) { return success(areEquivalent(x, y, budget)); },
      /*markEquivalent=*/nullptr, OperationEquivalence::IgnoreLocations);
}

bool tilefuzz::isSameView(Value a, Value b) {
  unsigned budget = 256;
  return areEquivalent(a, b, budget);
}

static void addEffect(const MemoryEffects::EffectInstance &effect, Value memref,
                      bool mayAliasArgs, MemoryAccess &access) {
  // An effect on a tensor or a handle says nothing of the memory it reaches.
  Value target = effect.getValue();
  if (target && isa<BaseMemRefType>(target.getType()) &&
      !mayAlias(target, memref, mayAliasArgs))
    return;
  access.reads |= isa<MemoryEffects::Read>(effect.getEffect());
  access.writes |= isa<MemoryEffects::Write>(effect.getEffect());
  access.frees |= isa<MemoryEffects::Free>(effect.getEffect());
}

MemoryAccess tilefuzz::getAccess(Operation *op, Value memref, bool mayAliasArgs,
                                 function_ref<bool(Operation *)> ignore) {
  MemoryAccess access;
  op->walk<WalkOrder::PreOrder>([&](Operation *nested) {
    if (ignore && ignore(nested))
      return WalkResult::skip();
    if (auto interface = dyn_cast<MemoryEffectOpInterface>(nested)) {
      SmallVector<MemoryEffects::EffectInstance> effects;
      interface.getEffects(effects);
      for (const MemoryEffects::EffectInstance &effect : effects)
        addEffect(effect, memref, mayAliasArgs, access);
    } else if (!nested->hasTrait<OpTrait::HasRecursiveMemoryEffects>()) {
      access = {true, true, true};
      return WalkResult::interrupt();
    }
    return WalkResult::advance();
  });
  return access;
}

/// Whether the user is done with the memref by the time it ends.
static bool isLocalUse(OpOperand &use) {
  Operation *user = use.getOwner();
  if (isa<memref::DimOp, memref::RankOp>(user))
    return true;
  if (auto structured = dyn_cast<linalg::LinalgOp>(user))
    return structured.hasPureBufferSemantics();
  auto interface = dyn_cast<MemoryEffectOpInterface>(user);
  if (!interface || isa<memref::DmaStartOp, memref::DmaWaitOp>(user))
    return false;
  auto isPlainData = [](Type type) {
    return type.isIntOrIndexOrFloat() || isa<VectorType, ComplexType>(type);
  };
  SmallVector<MemoryEffects::EffectInstance> effects;
  interface.getEffectsOnValue(use.get(), effects);
  return !effects.empty() && llvm::all_of(user->getResultTypes(), isPlainData);
}

std::optional<SmallVector<OpOperand *>> tilefuzz::getLocalUses(Value memref) {
  SmallVector<OpOperand *> uses;
  SmallVector<Value> pending = {memref};
  while (!pending.empty()) {
    Value current = pending.pop_back_val();
    for (OpOperand &use : current.getUses()) {
      auto view = dyn_cast<ViewLikeOpInterface>(use.getOwner());
      if (view && view.getViewSource() == current)
        pending.push_back(view.getViewDest());
      else if (isLocalUse(use))
        uses.push_back(&use);
      else
        return std::nullopt;
    }
  }
  return uses;
}
