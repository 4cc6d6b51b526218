// Mutations of element types and of the layouts of buffers.

#include "generators/mutate/Mutant.h"
#include "generators/mutate/Retype.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::mutations;

static Type withElement(Type type, Type element) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? shaped.clone(element) : element;
}

/// Replaces an op whose types no longer fit with the op of its dialect that has
/// the same stem and does fit, as `addf` with `addi`.
static void replaceWithNamesake(Operation *op) {
  StringRef stem = op->getName().stripDialect().take_front(3);
  for (RegisteredOperationName name : getOpsOfDialect(op->getDialect())) {
    if (!name.stripDialect().starts_with(stem) ||
        !name.hasTrait<OpTrait::Elementwise>())
      continue;
    Operation *namesake =
        OpBuilder(op).create(op->getLoc(), name.getIdentifier(),
                             op->getOperands(), op->getResultTypes());
    bool fits = isValid(namesake);
    if (fits)
      op->replaceAllUsesWith(namesake);
    (fits ? op : namesake)->erase();
    if (fits)
      return;
  }
}

static void mendElementwise(Operation *op) {
  if (!op->hasTrait<OpTrait::Elementwise>() || isValid(op))
    return;
  if (!isa<CastOpInterface>(op))
    return replaceWithNamesake(op);
  Value input = op->getOperand(0);
  Type wanted = op->getResult(0).getType();
  if (input.getType() != wanted && isa<ShapedType>(wanted))
    return;
  OpBuilder at(op);
  op->getResult(0).replaceAllUsesWith(
      input.getType() == wanted
          ? input
          : convertScalarToDtype(at, op->getLoc(), input, wanted,
                                 /*isUnsignedCast=*/false));
  op->erase();
}

void mutations::replaceElementType(ModuleOp module, Type from, Type to) {
  for (Value value : findValues(module))
    if (getElementTypeOrSelf(value) == from)
      retype(value, withElement(value.getType(), to));
  for (Operation *op : findOps(module))
    mendElementwise(op);
}

bool mutations::changeElementType(Mutant &mutant) {
  SetVector<Type> used;
  for (Value value : findValues(mutant.module))
    if (Type element = getElementTypeOrSelf(value);
        isa<FloatType>(element) ||
        (element.isSignlessInteger() && !element.isInteger(1)))
      used.insert(element);
  Type from = mutant.pickOrNull(used);
  if (!from)
    return false;
  Builder builder(mutant.module);
  Choices &choices = mutant.choices;
  bool toFloat = isa<FloatType>(from) != choices.chance(25);
  Type to =
      toFloat
          ? choices.pick<Type>({builder.getF32Type(), builder.getF64Type(),
                                builder.getF16Type(), builder.getBF16Type()})
          : builder.getIntegerType(choices.pick({32, 64, 16, 8}));
  replaceElementType(mutant.module, from, to);
  return to != from;
}

/// Gives an argument an offset, gaps, hidden strides, or the plain layout.
bool mutations::changeLayout(Mutant &mutant) {
  Value argument = mutant.pickOrNull(
      llvm::filter_to_vector(mutant.function.getArguments(), [](Value each) {
        return isa<MemRefType>(each.getType());
      }));
  if (!argument)
    return false;
  auto type = cast<MemRefType>(argument.getType());
  Choices &choices = mutant.choices;
  MemRefLayoutAttrInterface layout;
  if (type.getLayout().isIdentity() || choices.chance(60)) {
    SmallVector<int64_t> strides(type.getRank());
    int64_t next = choices.pick<int64_t>({1, 1, 2, ShapedType::kDynamic});
    for (auto [stride, size] :
         llvm::reverse(llvm::zip_equal(strides, type.getShape()))) {
      stride = next;
      int64_t gap = choices.pick({0, 0, 3});
      next = ShapedType::isDynamic(next) || ShapedType::isDynamic(size) ||
                     choices.chance(25)
                 ? ShapedType::kDynamic
                 : next * size + gap;
    }
    layout = StridedLayoutAttr::get(
        type.getContext(), choices.pick<int64_t>({0, 3, ShapedType::kDynamic}),
        strides);
  }
  argument.setType(MemRefType::Builder(type).setLayout(layout));
  return argument.getType() != type;
}
