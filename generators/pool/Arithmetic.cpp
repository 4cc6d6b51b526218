// Every elementwise op of arith, math and index, with its flags. No op is named
// here for its types: the verifier says which fit.

#include "generators/core/Registry.h"
#include "generators/pool/Pool.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

using namespace mlir;

namespace tilefuzz::generators {

/// For an op whose operands, but for these, all have one type.
constexpr StringLiteral selectName = "arith.select";
constexpr StringLiteral powerName = "math.fpowi";

static unsigned countOperands(OperationName name) {
  return name.hasTrait<OpTrait::OneOperand>()           ? 1
         : name.hasTrait<OpTrait::NOperands<2>::Impl>() ? 2
         : name.hasTrait<OpTrait::NOperands<3>::Impl>() ? 3
                                                        : 0;
}

static SmallVector<StringRef> listOps(Dialect *dialect) {
  SmallVector<StringRef> names;
  for (RegisteredOperationName name : getOpsOfDialect(dialect))
    if (countOperands(name) > 0 && !name.getStringRef().contains("scaling"))
      names.push_back(name.getStringRef());
  return names;
}

static void choosePredicate(Pool &pool, OperationState &state) {
  MLIRContext *context = pool.builder.getContext();
  StringRef name = state.name.getStringRef();
  if (name == "arith.cmpi" || name == "arith.cmpf")
    state.addAttribute("predicate",
                       pool.builder.getI64IntegerAttr(
                           pool.choices.below(name == "arith.cmpi" ? 10 : 16)));
  if (name == "index.cmp")
    state.addAttribute(
        "pred", index::IndexCmpPredicateAttr::get(
                    context, index::IndexCmpPredicate(pool.choices.below(10))));
}

static void chooseFlags(Pool &pool, Operation *op,
                        unsigned percentOverflow = 25) {
  Choices &choices = pool.choices;
  MLIRContext *context = op->getContext();
  auto has = [&](StringRef name) {
    return llvm::is_contained(op->getName().getAttributeNames(), name);
  };
  using enum arith::FastMathFlags;
  if (has("overflowFlags") && choices.chance(percentOverflow))
    op->setAttr("overflowFlags",
                arith::IntegerOverflowFlagsAttr::get(
                    context, arith::IntegerOverflowFlags(
                                 choices.pick({1, 1, 1, 2, 3}))));
  if (has("fastmath") && choices.chance(15))
    op->setAttr("fastmath",
                arith::FastMathFlagsAttr::get(
                    context, choices.pick({contract, nnan, ninf, nsz, reassoc,
                                           arcp, afn, fast})));
  if (has("isExact") && choices.chance(10))
    op->setAttr("isExact", UnitAttr::get(context));
  // LLVM's backends take the other modes from the environment.
  if (has("roundingmode") && choices.chance(10))
    op->setAttr("roundingmode",
                arith::RoundingModeAttr::get(
                    context, arith::RoundingMode::to_nearest_even));
}

/// Keeps most divisors from zero, and most shifts below the width.
static void tameSecondOperand(Pool &pool, Operation *op) {
  StringRef name = op->getName().stripDialect();
  Type type = op->getOperand(1).getType();
  bool divides = name.contains("div") || name.starts_with("rem");
  bool shifts = name.starts_with("sh") || name.contains("powi");
  if (!(divides || shifts) || isa<TensorType>(type) ||
      !getElementTypeOrSelf(type).isIntOrIndex() || pool.choices.chance(15))
    return;
  OpBuilder::InsertionGuard guard(pool.builder);
  pool.builder.setInsertionPoint(op);
  Value old = op->getOperand(1);
  Program &program = pool.program;
  if (pool.choices.chance(60))
    op->setOperand(
        1, program.getConstant(
               type, divides ? pool.choices.pick({2, 3, 4, 1, 7, 8, -1, -2, -3})
                             : pool.choices.below(8)));
  else if (divides)
    op->setOperand(
        1, program.create<arith::OrIOp>(old, program.getConstant(type, 1)));
  else
    op->setOperand(
        1, program.create<arith::AndIOp>(old, program.getConstant(type, 7)));
}

/// Other element types that a cast might give.
static SmallVector<Type> listElements(Pool &pool) {
  OpBuilder &builder = pool.builder;
  SmallVector<Type> others{builder.getF32Type(),   builder.getI32Type(),
                           builder.getI64Type(),   builder.getF64Type(),
                           builder.getI8Type(),    builder.getI16Type(),
                           builder.getF16Type(),   builder.getBF16Type(),
                           builder.getIndexType(), builder.getI1Type()};
  shuffle(pool.choices, others);
  if (!pool.choices.chance(40))
    others.insert(others.begin(), {pool.integerType, pool.floatType});
  return others;
}

/// Null if no result type makes the op valid.
static Operation *tryOp(Pool &pool, OperationState state) {
  OpBuilder &builder = pool.builder;
  auto tryTypes = [&](TypeRange results) -> Operation * {
    state.types.assign(results.begin(), results.end());
    Operation *op = builder.create(state);
    if (isValid(op))
      return op;
    op->erase();
    return nullptr;
  };
  Type type = state.operands[state.name.getStringRef() == selectName].getType();
  Type flags = withElement(type, builder.getI1Type());
  Operation *op = nullptr;
  if (state.name.hasInterface<CastOpInterface>()) {
    for (Type element : listElements(pool))
      if (!op && element != getElementTypeOrSelf(type))
        op = tryTypes(withElement(type, element));
  } else if (state.name.hasTrait<OpTrait::OneResult>()) {
    if (!(op = tryTypes(type)))
      op = tryTypes(flags);
  } else if (!(op = tryTypes({type, type}))) {
    op = tryTypes({type, flags});
  }
  return op;
}

/// Whether the op takes elements of this type, by a trial on constants.
static bool takes(Pool &pool, StringRef name, Type element) {
  OperationState state(pool.program.loc, name);
  if (name == selectName)
    return true;
  if (name == powerName)
    return isa<FloatType>(element);
  state.operands.assign(countOperands(state.name),
                        pool.program.getConstant(element, 1));
  choosePredicate(pool, state);
  Operation *op = tryOp(pool, std::move(state));
  if (op)
    op->erase();
  return op != nullptr;
}

static void addElementwise(Pool &pool, StringRef name, bool onlyScalars) {
  Choices &choices = pool.choices;
  Program &program = pool.program;
  auto isCandidate = [&](Value value) {
    auto shaped = dyn_cast<ShapedType>(value.getType());
    return !shaped || (!onlyScalars && !isa<BaseMemRefType>(shaped) &&
                       shaped.hasStaticShape());
  };
  Value first = pool.find(isCandidate);
  Type type = first ? first.getType() : pool.chooseElement();
  if (!takes(pool, name, getElementTypeOrSelf(type))) {
    SmallVector<Type> elements = listElements(pool);
    auto *found = llvm::find_if(
        elements, [&](Type element) { return takes(pool, name, element); });
    if (found == elements.end())
      return;
    type = withElement(type, *found);
    first = nullptr;
  }
  OperationState state(program.loc, name);
  state.operands.push_back(first ? first : pool.get(type));
  while (state.operands.size() < countOperands(state.name)) {
    Type next =
        name == powerName ? withElement(type, pool.builder.getI32Type()) : type;
    state.operands.push_back(choices.chance(35) ? pool.makeConstant(next)
                                                : pool.get(next));
  }
  if (state.operands.size() == 2 && name != powerName && choices.chance(25))
    std::swap(state.operands[0], state.operands[1]);
  if (name == selectName) {
    state.operands[2] = state.operands[0];
    state.operands[0] = pool.get(withElement(type, pool.builder.getI1Type()));
  }
  choosePredicate(pool, state);
  Operation *op = tryOp(pool, std::move(state));
  if (!op)
    return;
  chooseFlags(pool, op);
  if (op->getNumOperands() == 2)
    tameSecondOperand(pool, op);
  for (Value result : op->getResults())
    pool.put(result);
}

template <typename Dialect>
static void addOpOf(Pool &pool) {
  StringRef name = pool.chooseName(
      listOps(pool.builder.getContext()->getOrLoadDialect<Dialect>()));
  addElementwise(pool, name, std::is_same_v<Dialect, index::IndexDialect>);
}

static void addCommonOp(Pool &pool) {
  StringRef name =
      isa<FloatType>(pool.chooseElement())
          ? pool.chooseName({"arith.addf", "arith.mulf", "arith.subf"})
          : pool.chooseName({"arith.addi", "arith.muli", "arith.subi"});
  addElementwise(pool, name, /*onlyScalars=*/false);
}

static SmallVector<StringRef> listCasts(Pool &pool) {
  MLIRContext *context = pool.builder.getContext();
  return llvm::filter_to_vector(
      listOps(context->getOrLoadDialect<arith::ArithDialect>()),
      [&](StringRef name) {
        return OperationName(name, context).hasInterface<CastOpInterface>();
      });
}

/// The op that gave the latest value, if it is elementwise.
static Operation *findLatestOp(Pool &pool) {
  Value latest = pool.find([](Value each) {
    Operation *op = each.getDefiningOp();
    return op && op->getNumResults() == 1 &&
           op->hasTrait<OpTrait::Elementwise>();
  });
  return latest ? latest.getDefiningOp() : nullptr;
}

/// A conversion, and then one that leads back. Folders look for such pairs.
static void addRoundTrip(Pool &pool) {
  Type type = pool.choices.chance(35) ? pool.builder.getIndexType()
                                      : pool.chooseElement();
  Value value = pool.get(type);
  SmallVector<StringRef> names = listCasts(pool);
  auto convert = [&](Type to) {
    shuffle(pool.choices, names);
    for (StringRef name : names) {
      Operation *op = pool.builder.create(
          pool.program.loc, pool.builder.getStringAttr(name), value, to);
      if (to != value.getType() && isValid(op)) {
        chooseFlags(pool, op);
        pool.put(value = op->getResult(0));
        return true;
      }
      op->erase();
    }
    return false;
  };
  if (llvm::any_of(listElements(pool), convert))
    convert(type);
}

/// Two constants that are merged overflow only if one of them is large.
static Value makeLikelyExtreme(Pool &pool, Type type) {
  if (!type.isInteger() || !pool.choices.chance(50))
    return pool.makeConstant(type);
  APInt highest = APInt::getSignedMaxValue(type.getIntOrFloatBitWidth());
  return pool.program.create<arith::ConstantOp>(IntegerAttr::get(
      type, pool.choices.pick({highest, -highest, highest - 1})));
}

/// An op, and the same once more on its result, which a folder may merge.
static void addRepetition(Pool &pool) {
  Choices &choices = pool.choices;
  (choices.chance(30) ? addOpOf<arith::ArithDialect> : addCommonOp)(pool);
  Operation *first = findLatestOp(pool);
  if (!first ||
      first->getOperands().back().getType() != first->getResult(0).getType())
    return;
  Value result = first->getResult(0);
  Operation *second = pool.builder.clone(*first);
  second->setOperand(first->getName().getStringRef() == selectName, result);
  chooseFlags(pool, second, /*percentOverflow=*/75);
  if (first->getNumOperands() == 2 && result.hasOneUse() &&
      choices.chance(70)) {
    OpBuilder::InsertionGuard guard(pool.builder);
    pool.builder.setInsertionPoint(first);
    Value number = makeLikelyExtreme(pool, result.getType());
    first->setOperand(1, number);
    first->setAttrs(second->getAttrDictionary());
    second->setOperand(
        1, choices.chance(70) ? pool.makeConstant(result.getType()) : number);
  }
  pool.put(second->getResult(0));
}

/// A selection by a comparison of the same values, or of others.
static void addComparedSelect(Pool &pool) {
  Type type = pool.chooseElement();
  Value left = pool.get(type);
  Value right =
      pool.choices.chance(50) ? pool.makeConstant(type) : pool.get(type);
  OperationState state(pool.program.loc,
                       isa<FloatType>(type) ? "arith.cmpf" : "arith.cmpi",
                       {left, right}, pool.builder.getI1Type());
  choosePredicate(pool, state);
  Value condition = pool.builder.create(state)->getResult(0);
  Values arms{left, pool.choices.chance(70) ? right : pool.get(type)};
  shuffle(pool.choices, arms);
  pool.add<arith::SelectOp>(condition, arms[0], arms[1]);
}

static void addIndexConstant(Pool &pool) {
  pool.builder.getContext()->getOrLoadDialect<index::IndexDialect>();
  StringRef name = pool.chooseName(
      {"index.constant", "index.bool.constant", "index.sizeof"});
  if (name == "index.constant")
    pool.add<index::ConstantOp>(pool.choices.between(-2, 9));
  else if (name == "index.sizeof")
    pool.add<index::SizeOfOp>();
  else
    pool.add<index::BoolConstantOp>(pool.choices.chance(50));
}

/// Poison that a selection passes over.
static void addPoison(Pool &pool) {
  Program &program = pool.program;
  Value kept = pool.get(pool.chooseElement());
  Value condition = program.addOpaque(pool.builder.getI1Type(), 1);
  pool.add<arith::SelectOp>(condition, kept,
                            program.create<ub::PoisonOp>(kept.getType()));
}

Value combine(Pool &pool, ValueRange operands) {
  Type type = operands.front().getType();
  Value total = operands.front();
  Values rest(operands.drop_front());
  if (rest.empty() || pool.choices.chance(20))
    rest.push_back(pool.program.getConstant(type, pool.choices.between(1, 3)));
  for (Value operand : rest) {
    StringRef name =
        isa<FloatType>(getElementTypeOrSelf(type))
            ? pool.chooseName({"arith.addf", "arith.addf", "arith.mulf",
                               "arith.subf", "arith.maximumf"})
            : pool.chooseName({"arith.addi", "arith.addi", "arith.muli",
                               "arith.subi", "arith.maxsi", "arith.xori"});
    total = pool.builder
                .create(pool.program.loc, pool.builder.getStringAttr(name),
                        {total, operand}, type)
                ->getResult(0);
  }
  return total;
}

/// The first two are of arith alone, and the last two make pairs of ops.
static constexpr OpRow arithmeticRows[] = {
    {"", 20, addCommonOp, true},
    {"arith.*", 55, addOpOf<arith::ArithDialect>, true},
    {"math.*", 18, addOpOf<math::MathDialect>},
    {"index.*", 12, addOpOf<index::IndexDialect>},
    {"arith.select arith.cmpi arith.cmpf", 6, addComparedSelect},
    {"index.constant index.bool.constant index.sizeof", 2, addIndexConstant},
    {"ub.poison", 1, addPoison},
    {"", 14, addRepetition},
    {"", 10, addRoundTrip},
};

ArrayRef<OpRow> getArithmeticRows() { return arithmeticRows; }

} // namespace tilefuzz::generators
