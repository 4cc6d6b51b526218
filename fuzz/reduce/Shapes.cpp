// Reducers of sizes, indices, layouts and element types.

#include "fuzz/reduce/Reducers.h"
#include "fuzz/reduce/Size.h"
#include "generators/mutate/Retype.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace tilefuzz;

static void replaceInArray(Operation *op, StringRef name, int64_t from,
                           int64_t to) {
  auto array = op->getAttrOfType<DenseI64ArrayAttr>(name);
  if (!array)
    return;
  SmallVector<int64_t> numbers(array.asArrayRef());
  llvm::replace(numbers, from, to);
  op->setAttr(name, DenseI64ArrayAttr::get(op->getContext(), numbers));
}

/// Sizes that must agree are equal, so all that are equal change together.
static void replaceSize(Candidate &candidate, int64_t from, int64_t to) {
  for (Value value : findValues(*candidate.program)) {
    SmallVector<int64_t> shape(getChangeableShape(value.getType()));
    if (!llvm::is_contained(shape, from))
      continue;
    llvm::replace(shape, from, to);
    retype(value, cast<ShapedType>(value.getType()).clone(shape));
  }
  candidate.program->walk([&](Operation *op) {
    replaceInArray(op, "static_sizes", from, to);
    replaceInArray(op, "static_output_shape", from, to);
  });
  for (Input &input : llvm::make_second_range(candidate.inputs))
    if (input.shape)
      llvm::replace(*input.shape, from, to);
}

/// Changes the bounds that may have been derived from a size.
static void replaceBound(Candidate &candidate, int64_t from, int64_t to) {
  Builder builder(candidate.function);
  candidate.program->walk([&](Operation *op) {
    replaceInArray(op, "staticUpperBound", from, to);
    if (auto constant = dyn_cast<arith::ConstantIndexOp>(op);
        constant && constant.value() == from)
      constant.setValueAttr(builder.getIndexAttr(to));
    for (StringRef name : {"map", "upperBoundMap"})
      if (auto attribute = op->getAttrOfType<AffineMapAttr>(name)) {
        AffineMap map = attribute.getValue();
        op->setAttr(name, AffineMapAttr::get(map.replace(
                              builder.getAffineConstantExpr(from),
                              builder.getAffineConstantExpr(to),
                              map.getNumDims(), map.getNumSymbols())));
      }
  });
  for (auto &[number, input] : candidate.inputs)
    if (candidate.function.getArgument(number).getType().isIndex())
      llvm::replace(input.values, Number(from), Number(to));
}

static void makeArgumentsStatic(Candidate &candidate) {
  for (auto &[number, input] : candidate.inputs) {
    Value argument = candidate.function.getArgument(number);
    if (!input.shape || !isa<RankedTensorType, MemRefType>(argument.getType()))
      continue;
    argument.setType(cast<ShapedType>(argument.getType()).clone(*input.shape));
    input.shape.reset();
  }
}

void reducers::shrinkShapes(Candidate &candidate) {
  candidate.offer([&candidate] { makeArgumentsStatic(candidate); });
  std::set<int64_t, std::greater<>> sizes;
  for (Value value : findValues(*candidate.program))
    for (int64_t size : getChangeableShape(value.getType()))
      sizes.insert(size);
  for (const Input &input : llvm::make_second_range(candidate.inputs))
    if (input.shape)
      sizes.insert(input.shape->begin(), input.shape->end());
  for (int64_t from : sizes) {
    for (int64_t to : getSmallerNumbers(from, 1)) {
      candidate.offer([=, &candidate] {
        replaceSize(candidate, from, to);
        replaceBound(candidate, from, to);
      });
      candidate.offer([=, &candidate] { replaceSize(candidate, from, to); });
    }
  }
}

void reducers::shrinkIndices(Candidate &candidate) {
  static constexpr std::pair<StringLiteral, int64_t> arrays[] = {
      {"staticUpperBound", 1}, {"static_offsets", 0}, {"static_strides", 1}};
  for (Operation *op : findEditableOps(*candidate.program)) {
    for (auto [name, least] : arrays)
      for (const auto &edit : getSmallerArrays(op, name, least))
        candidate.offer(edit);
    for (OpOperand &operand : op->getOpOperands()) {
      Type type = operand.get().getType();
      if (!type.isIndex())
        continue;
      for (int64_t smaller :
           getSmallerNumbers(getConstantIntValue(operand.get()).value_or(3), 0))
        candidate.offer(
            [=, &operand] { operand.set(makeConstant(op, type, smaller)); });
    }
  }
}

static void replaceElementType(Candidate &candidate, Type from) {
  Builder builder(candidate.function);
  Type to =
      isa<FloatType>(from) ? Type(builder.getF32Type()) : builder.getI32Type();
  for (BlockArgument argument : candidate.function.getArguments())
    if (getElementTypeOrSelf(argument) == from)
      candidate.inputs.erase(argument.getArgNumber());
  for (Value value : findValues(*candidate.program)) {
    auto shaped = dyn_cast<ShapedType>(value.getType());
    if (getElementTypeOrSelf(value) == from)
      retype(value, shaped ? shaped.clone(to) : to);
  }
  candidate.program->walk([](CastOpInterface conversion) {
    if (conversion->getOperandTypes() != conversion->getResultTypes())
      return;
    conversion->replaceAllUsesWith(conversion->getOperands());
    conversion->erase();
  });
}

void reducers::simplifyTypes(Candidate &candidate) {
  for (BlockArgument argument : candidate.function.getArguments())
    if (auto buffer = dyn_cast<MemRefType>(argument.getType());
        buffer && !buffer.getLayout().isIdentity())
      candidate.offer([=]() mutable {
        argument.setType(MemRefType::Builder(buffer).setLayout({}));
      });
  SetVector<Type> elements;
  for (Value value : findValues(*candidate.program))
    elements.insert(getElementTypeOrSelf(value));
  for (Type element : elements)
    if (isUnusualType(element))
      candidate.offer(
          [=, &candidate] { replaceElementType(candidate, element); });
}
