#include "oracle/inputs/Problem.h"

#include "oracle/inputs/CallTypes.h"
#include "oracle/inputs/Tracer.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::sizing;

Term Tracer::get(OpFoldResult scalar) {
  if (auto value = dyn_cast<Value>(scalar))
    return scalars.lookup(value);
  std::optional<int64_t> constant = getConstantIntValue(scalar);
  return constant ? Term(*constant) : Term();
}

Terms Tracer::getAll(ArrayRef<OpFoldResult> scalars) {
  return llvm::map_to_vector<4>(scalars,
                                [&](OpFoldResult each) { return get(each); });
}

Terms Tracer::getAll(ValueRange scalars) {
  return llvm::map_to_vector<4>(scalars, [&](Value each) { return get(each); });
}

static bool isRanked(Type type) {
  return isa<RankedTensorType, MemRefType>(type);
}

Terms Tracer::getShape(Value shaped) {
  if (auto found = shapes.find(shaped); found != shapes.end())
    return found->second;
  if (!isRanked(shaped.getType()))
    return {};
  return llvm::map_to_vector<4>(
      cast<ShapedType>(shaped.getType()).getShape(), [](int64_t size) {
        return ShapedType::isDynamic(size) ? Term() : Term(size);
      });
}

void Tracer::setShape(Value shaped, Terms shape) {
  if (!isRanked(shaped.getType()))
    return;
  ArrayRef<int64_t> declared = cast<ShapedType>(shaped.getType()).getShape();
  if (declared.size() != shape.size())
    return;
  for (auto [size, wanted] : llvm::zip_equal(shape, declared)) {
    if (ShapedType::isDynamic(wanted))
      continue;
    needEqual(size, wanted);
    size = wanted;
  }
  shapes[shaped] = std::move(shape);
}

void Tracer::forward(ValueRange from, ValueRange to) {
  for (auto [source, target] : llvm::zip(from, to))
    setShape(target, getShape(source));
}

static Term applyExpression(AffineExpr expression, ArrayRef<Term> dimensions,
                            ArrayRef<Term> symbols) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expression))
    return constant.getValue();
  if (auto dimension = dyn_cast<AffineDimExpr>(expression))
    return dimensions[dimension.getPosition()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expression))
    return symbols[symbol.getPosition()];
  auto binary = cast<AffineBinaryOpExpr>(expression);
  Term lhs = applyExpression(binary.getLHS(), dimensions, symbols);
  Term rhs = applyExpression(binary.getRHS(), dimensions, symbols);
  switch (expression.getKind()) {
  case AffineExprKind::Add:
    return lhs + rhs;
  case AffineExprKind::Mul:
    return lhs * rhs;
  case AffineExprKind::Mod:
    return lhs % rhs;
  case AffineExprKind::FloorDiv:
    return lhs / rhs;
  default:
    return divideUp(lhs, rhs);
  }
}

Terms Tracer::apply(AffineMap map, ArrayRef<Term> operands) {
  if (operands.size() != map.getNumInputs())
    return Terms(map.getNumResults());
  return llvm::map_to_vector<4>(map.getResults(), [&](AffineExpr result) {
    return applyExpression(result, operands.take_front(map.getNumDims()),
                           operands.drop_front(map.getNumDims()));
  });
}

void Tracer::add(Constraint::Kind kind, Strength strength, Term lhs, Term rhs) {
  if (!lhs.isKnown() || !rhs.isKnown() ||
      (lhs.getConstant() && rhs.getConstant()))
    return;
  TermPool &terms = problem.terms;
  Constraint constraint{kind, strength, terms.getNumber(lhs),
                        terms.getNumber(rhs), terms.getNumber(scope.guard)};
  if (constraint.lhs == constraint.rhs ||
      (terms[constraint.lhs].variables.none() &&
       terms[constraint.rhs].variables.none()))
    return;
  problem.constraints.insert(constraint);
  for (Term term : {lhs, rhs, scope.guard})
    giveRole(term, Role::Offset);
}

void Tracer::needEqual(Term lhs, Term rhs) {
  add(Constraint::Kind::Equal, Strength::Need, lhs, rhs);
}

void Tracer::needEqual(ArrayRef<Term> lhs, ArrayRef<Term> rhs) {
  for (auto [left, right] : llvm::zip(lhs, rhs))
    needEqual(left, right);
}

void Tracer::needAtMost(Term lhs, Term rhs) {
  add(Constraint::Kind::AtMost, Strength::Need, lhs, rhs);
}

void Tracer::wishAtMost(Term lhs, Term rhs) {
  add(Constraint::Kind::AtMost, Strength::Wish, lhs, rhs);
}

void Tracer::needWithin(Term offset, Term count, Term size) {
  needAtMost(0, offset);
  needAtMost((offset.isKnown() ? offset : 0) + count, size);
}

void Tracer::giveRole(Term term, Role role) {
  if (!term.isKnown() || term.getConstant())
    return;
  unsigned number = problem.terms.getNumber(term);
  for (unsigned index : problem.terms[number].variables.set_bits())
    problem.variables[index].role =
        std::max(problem.variables[index].role, role);
}

bool Tracer::dependsOnScalarsAlone(Term term) {
  if (!term.isKnown() || term.getConstant())
    return false;
  const TermPool::Node &node = problem.terms[problem.terms.getNumber(term)];
  return !node.variesInLoop && node.variables.any() &&
         llvm::none_of(node.variables.set_bits(), [&](unsigned index) {
           return problem.variables[index].role == Role::Size;
         });
}

void Tracer::addWorkload(ArrayRef<Term> sizes) {
  Term product = scope.repeats;
  for (Term size : sizes)
    if (size.isKnown() && !size.getConstant())
      product = product * size;
  problem.workloads.insert(problem.terms.getNumber(product));
}

Term Tracer::addVariable(Variable variable) {
  problem.variables.push_back(variable);
  return problem.terms.makeLeaf(Operator::Variable,
                                problem.variables.size() - 1);
}

/// A dimension must end before the one with the next larger stride begins.
void Tracer::traceStrides(Value argument) {
  auto type = dyn_cast<MemRefType>(argument.getType());
  if (!type || type.getLayout().isIdentity())
    return;
  SmallVector<int64_t> strides = type.getStridesAndOffset().first;
  for (auto [size, stride] : llvm::zip_equal(getShape(argument), strides))
    for (auto [outerSize, outer] : llvm::zip_equal(type.getShape(), strides))
      if (stride > 0 && outer > stride && outerSize != 1)
        needAtMost(size * stride, outer);
}

void Tracer::traceArgument(BlockArgument argument, const Input &input) {
  Type type = argument.getType();
  unsigned number = argument.getArgNumber();
  if (type.isIntOrIndex()) {
    ElementType element = *getElementType(type);
    Role role = element == ElementType::I1 ? Role::Flag
                : type.isIndex()           ? Role::Offset
                                           : Role::Data;
    int64_t max = std::clamp<int64_t>(llvm::maxIntN(getBitWidth(element)), 1,
                                      limits::arrayElements);
    scalars[argument] = input.values.empty()
                            ? addVariable({role, number, 0, max})
                            : std::get<int64_t>(decode(
                                  element, encode(element, input.values[0])));
  }
  if (!isa<TensorType, BaseMemRefType>(type))
    return;

  Terms shape = getShape(argument);
  if (!isRanked(type))
    for (int64_t size : input.shape.value_or(getDeclaredShape(argument)))
      shape.push_back(ShapedType::isDynamic(size) ? Term() : Term(size));
  Term elements = 1;
  for (auto [dimension, size] : llvm::enumerate(shape)) {
    if (input.shape)
      size = (*input.shape)[dimension];
    else if (!size.isKnown())
      size = addVariable({Role::Size, number, static_cast<unsigned>(dimension),
                          limits::arrayElements});
    elements = elements * size;
  }
  shapes[argument] = shape;
  addWorkload(shape);
  traceStrides(argument);

  // Every given value should find a place, and a list should fill a lone
  // dynamic dimension just once.
  auto valueCount = static_cast<int64_t>(input.values.size());
  if (valueCount < 2)
    return;
  wishAtMost(valueCount, elements);
  if (isRanked(type) && cast<ShapedType>(type).getNumDynamicDims() == 1)
    add(Constraint::Kind::Equal, Strength::Wish, valueCount, elements);
}

void Tracer::traceEntry(func::FuncOp function, const Inputs &given) {
  for (BlockArgument argument : function.getArguments()) {
    auto input = given.find(argument.getArgNumber());
    traceArgument(argument, input == given.end() ? Input() : input->second);
  }
  if (problem.variables.empty())
    return;
  if (auto [lanes, argument] = findWarp(function); argument)
    scalars[function.getArgument(*argument)] = {
        problem.terms,
        problem.terms.intern(Operator::Induction, problem.terms.getNumber(0),
                             problem.terms.getNumber(lanes - 1))};
  callers.push_back(function);
  traceRegion(function.getBody());
}

std::unique_ptr<Problem> sizing::findProblem(func::FuncOp function,
                                             const Inputs &given,
                                             const LoopLimits &loopLimits) {
  auto problem = std::make_unique<Problem>();
  Tracer(*problem, loopLimits).traceEntry(function, given);
  return problem;
}
