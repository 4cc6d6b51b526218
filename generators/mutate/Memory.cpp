// Mutations that put a write, a read or an alias between two ops.

#include "generators/mutate/Mutant.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::mutations;

static bool isArray(Value value) {
  return isa<RankedTensorType, MemRefType>(value.getType()) &&
         getElementType(value.getType());
}

static Value castArray(OpBuilder &at, Value array, Type type) {
  if (array.getType() == type)
    return array;
  if (isa<TensorType>(type))
    return tensor::CastOp::create(at, array.getLoc(), type, array);
  return memref::CastOp::create(at, array.getLoc(), type, array);
}

static Value hideSizesAndLayout(Mutant &mutant, OpBuilder &at, Value array) {
  auto type = cast<ShapedType>(array.getType());
  SmallVector<int64_t> hidden(type.getRank(), ShapedType::kDynamic);
  Type vague = type.clone(hidden);
  if (auto buffer = dyn_cast<MemRefType>(vague);
      buffer && mutant.choices.chance(50))
    vague = MemRefType::Builder(buffer).setLayout(
        StridedLayoutAttr::get(at.getContext(), ShapedType::kDynamic, hidden));
  return castArray(at, array, vague);
}

static Value viewWhole(Mutant &mutant, OpBuilder &at, Value array) {
  int64_t rank = cast<ShapedType>(array.getType()).getRank();
  SmallVector<OpFoldResult> zeros(rank, at.getIndexAttr(0));
  SmallVector<OpFoldResult> ones(rank, at.getIndexAttr(1));
  if (isa<TensorType>(array.getType()))
    return tensor::ExtractSliceOp::create(
        at, mutant.loc, array, zeros,
        tensor::getMixedSizes(at, mutant.loc, array), ones);
  return memref::SubViewOp::create(at, mutant.loc, array, zeros,
                                   memref::getMixedSizes(at, mutant.loc, array),
                                   ones);
}

static Value selectOrOther(Mutant &mutant, OpBuilder &at, Value array) {
  Value other = mutant.pickVisible(
      at, [&](Value each) { return each.getType() == array.getType(); });
  Value condition = mutant.supply(at, at.getI1Type());
  return arith::SelectOp::create(at, mutant.loc, condition, array,
                                 other ? other : array);
}

static Value passThroughRegion(Mutant &mutant, OpBuilder &at, Value array) {
  auto branch = scf::IfOp::create(at, mutant.loc, array.getType(),
                                  mutant.supply(at, at.getI1Type()),
                                  /*withElseRegion=*/true);
  for (OpBuilder arm :
       {branch.getThenBodyBuilder(), branch.getElseBodyBuilder()})
    scf::YieldOp::create(arm, mutant.loc, array);
  return branch.getResult(0);
}

/// Another name for `array`, of the same shape at run time.
static Value makeAlias(Mutant &mutant, OpBuilder &at, Value array) {
  return mutant.choices.pick({hideSizesAndLayout, viewWhole, selectOrOther,
                              passThroughRegion})(mutant, at, array);
}

/// Mostly indices that the program itself uses.
static SmallVector<Value> chooseIndices(Mutant &mutant, OpBuilder &at,
                                        Value array) {
  SmallVector<Value> indices;
  for (int64_t size : cast<ShapedType>(array.getType()).getShape()) {
    Value index;
    if (mutant.choices.chance(65))
      index = mutant.pickVisible(at, [&](Value each) {
        std::optional<int64_t> number = getConstantIntValue(each);
        return each.getType().isIndex() &&
               (!number || ShapedType::isDynamic(size) || *number < size);
      });
    indices.push_back(
        index ? index
              : makeIndex(at, mutant.choices.below(
                                  std::clamp<int64_t>(size, 1, 1 << 16))));
  }
  return indices;
}

/// Gives the op that writes.
static Operation *buildWrite(Mutant &mutant, OpBuilder &at, Value array) {
  Location loc = mutant.loc;
  bool isTensor = isa<TensorType>(array.getType());
  if (mutant.choices.chance(15))
    if (Value source = mutant.supply(at, array.getType(), array))
      return isTensor ? linalg::CopyOp::create(at, loc, source, array)
                      : memref::CopyOp::create(at, loc, source, array)
                            .getOperation();
  Value element =
      mutant.supply(at, cast<ShapedType>(array.getType()).getElementType());
  if (!element)
    return nullptr;
  if (mutant.choices.chance(35))
    return linalg::FillOp::create(at, loc, element, array);
  SmallVector<Value> indices = chooseIndices(mutant, at, array);
  if (isTensor)
    return tensor::InsertOp::create(at, loc, element, array, indices);
  return memref::StoreOp::create(at, loc, element, array, indices);
}

/// Before an op, and to a buffer that some op uses; or to a tensor on its way
/// to an op.
bool mutations::insertWrite(Mutant &mutant) {
  OpOperand *use = mutant.pickUse([](OpOperand &each) {
    return isArray(each.get()) && allowsEffectsBeside(each.getOwner());
  });
  if (!use)
    return false;
  Value array = use->get();
  Operation *user = use->getOwner();
  Choices &choices = mutant.choices;
  OpBuilder at(user);
  if (isa<TensorType>(array.getType())) {
    Operation *write = buildWrite(mutant, at, array);
    if (!write)
      return false;
    // The old value lives on, which is what makes a write in place wrong.
    if (choices.chance(50))
      return mutant.observe(at, write->getResult(0));
    use->set(write->getResult(0));
    return true;
  }
  if (!isTerminator(user) && choices.chance(35))
    at.setInsertionPointAfter(user);
  if (choices.chance(45))
    array = makeAlias(mutant, at, array);
  Operation *write = buildWrite(mutant, at, array);
  if (write && choices.chance(15))
    outline(write);
  return write != nullptr;
}

bool mutations::insertRead(Mutant &mutant) {
  Operation *place = mutant.pickOp(allowsEffectsBeside);
  if (!place)
    return false;
  OpBuilder at(place);
  Value array = mutant.pickVisible(at, isArray);
  if (!array)
    return false;
  if (mutant.choices.chance(30))
    array = makeAlias(mutant, at, array);
  if (mutant.choices.chance(40))
    return mutant.observe(at, array);
  SmallVector<Value> indices = chooseIndices(mutant, at, array);
  return mutant.observe(
      at, isa<TensorType>(array.getType())
              ? Value(tensor::ExtractOp::create(at, mutant.loc, array, indices))
              : memref::LoadOp::create(at, mutant.loc, array, indices));
}

bool mutations::useAlias(Mutant &mutant) {
  OpOperand *use = mutant.pickUse([](OpOperand &each) {
    return isArray(each.get()) && allowsEffectsBeside(each.getOwner());
  });
  if (!use)
    return false;
  OpBuilder at(use->getOwner());
  Type type = use->get().getType();
  Value alias = makeAlias(mutant, at, use->get());
  use->set(mutant.choices.chance(50) ? castArray(at, alias, type) : alias);
  return true;
}
