// Mutations of attributes and constants, by the kind of attribute alone.

#include "generators/core/Table.h"
#include "generators/mutate/Mutant.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::mutations;

static Attribute vary(Attribute attribute, Choices &choices);

/// Also serves the enumerations that are stored as numbers.
static int64_t varyNumber(int64_t number, Choices &choices) {
  auto bits = static_cast<uint64_t>(number);
  return generators::chooseWeighted<int64_t>(choices,
                                             {{3, int64_t(bits + 1)},
                                              {3, int64_t(bits - 1)},
                                              {1, int64_t(bits + 2)},
                                              {1, int64_t(bits * 2)},
                                              {1, number / 2},
                                              {1, int64_t(-bits)},
                                              {6, choices.between(0, 9)}});
}

template <typename T, typename Vary>
static SmallVector<T> varyList(ArrayRef<T> given, Choices &choices,
                               Vary varyOne) {
  SmallVector<T> items(given);
  if (items.empty())
    return items;
  size_t first = choices.below(items.size());
  size_t second = choices.below(items.size());
  if (items[first] != items[second] && choices.chance(60))
    std::swap(items[first], items[second]);
  else
    items[first] = varyOne(items[first]);
  return items;
}

static AffineExpr varyExpr(AffineExpr expr, unsigned dims, Choices &choices) {
  MLIRContext *context = expr.getContext();
  if (auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
      binary && choices.chance(70)) {
    AffineExpr left = binary.getLHS();
    AffineExpr right = binary.getRHS();
    AffineExprKind kind = binary.getKind();
    if (choices.chance(20) && isa<AffineConstantExpr>(right))
      kind = choices.pick({AffineExprKind::Add, AffineExprKind::Mul,
                           AffineExprKind::Mod, AffineExprKind::FloorDiv,
                           AffineExprKind::CeilDiv});
    else if (choices.chance(50))
      left = varyExpr(left, dims, choices);
    else
      right = varyExpr(right, dims, choices);
    return getAffineBinaryOpExpr(kind, left, right);
  }
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return getAffineConstantExpr(varyNumber(constant.getValue(), choices),
                                 context);
  AffineExpr other =
      dims ? getAffineDimExpr(choices.below(dims), context) : expr;
  int64_t number = choices.between(2, 4);
  return generators::chooseWeighted<AffineExpr>(
      choices, {{5, other},
                {2, getAffineConstantExpr(0, context)},
                {2, expr + 1},
                {1, expr - 1},
                {1, expr * number},
                {1, expr % number},
                {1, expr.floorDiv(number)},
                {1, expr + other},
                {1, choices.between(1, 7) - expr}});
}

static AffineMap varyMap(AffineMap map, Choices &choices) {
  return AffineMap::get(map.getNumDims(), map.getNumSymbols(),
                        varyList(map.getResults(), choices,
                                 [&](AffineExpr expr) {
                                   return varyExpr(expr, map.getNumDims(),
                                                   choices);
                                 }),
                        map.getContext());
}

static IntegerSet varySet(IntegerSet set, Choices &choices) {
  SmallVector<AffineExpr> constraints(set.getConstraints());
  SmallVector<bool> areEqualities(set.getEqFlags());
  size_t index = choices.below(constraints.size());
  if (choices.chance(25))
    areEqualities[index] = !areEqualities[index];
  else
    constraints[index] =
        varyExpr(constraints[index], set.getNumDims(), choices);
  return IntegerSet::get(set.getNumDims(), set.getNumSymbols(), constraints,
                         areEqualities);
}

/// A splat may stay one, or lose one element.
static Attribute varyElements(DenseIntOrFPElementsAttr elements,
                              Choices &choices) {
  constexpr int64_t mostListed = 1024;
  if (elements.empty() || !elements.getElementType().isIntOrIndexOrFloat())
    return nullptr;
  Attribute first = elements.getValues<Attribute>()[0];
  if (elements.size() > mostListed || !elements.getType().hasStaticShape() ||
      (elements.isSplat() && choices.chance(60)))
    return DenseElementsAttr::get(elements.getType(), vary(first, choices));
  if (auto vector = dyn_cast<VectorType>(elements.getType());
      vector && vector.isScalable())
    return nullptr;
  auto numbers = llvm::to_vector(elements.getValues<Attribute>());
  return DenseElementsAttr::get(
      elements.getType(),
      varyList(ArrayRef(numbers), choices,
               [&](Attribute number) { return vary(number, choices); }));
}

/// A dialect's own attribute is changed as text. The parser of an enumeration
/// lists its cases when it meets a word that is none of them.
static Attribute varyText(Attribute attribute, Choices &choices) {
  std::string text;
  llvm::raw_string_ostream(text) << attribute;
  SmallVector<StringRef> words;
  StringRef body = StringRef(text).drop_until([](char c) { return c == '<'; });
  llvm::SplitString(body, words, "<>[](),:=| ");
  if (words.empty())
    return nullptr;
  StringRef word = choices.pick(words);
  MLIRContext *context = attribute.getContext();
  std::string complaints;
  ScopedDiagnosticHandler handler(context, [&](Diagnostic &diagnostic) {
    complaints += diagnostic.str() + "\n";
  });
  auto parseWith = [&](StringRef other) {
    return parseAttribute(std::string(text).replace(word.data() - text.data(),
                                                    word.size(), other),
                          context);
  };
  if (int64_t number = 0; !word.getAsInteger(10, number))
    return parseWith(std::to_string(varyNumber(number, choices)));
  if (word == "true" || word == "false")
    return parseWith(word == "true" ? "false" : "true");
  if (parseWith("no_such_case"))
    return nullptr;
  SmallVector<StringRef> cases;
  llvm::SplitString(
      StringRef(complaints).split("one of").second.split('\n').first, cases,
      ":[], '");
  return cases.empty() ? nullptr : parseWith(choices.pick(cases));
}

static Attribute varyInteger(IntegerAttr attribute, Choices &choices) {
  APInt old = attribute.getValue();
  if (old.getBitWidth() == 1)
    return IntegerAttr::get(attribute.getType(), ~old);
  if (old.getBitWidth() == 0)
    return attribute;
  if (choices.chance(20))
    return chooseNumber(choices, attribute.getType());
  APInt varied(64, varyNumber(old.sextOrTrunc(64).getSExtValue(), choices));
  return IntegerAttr::get(attribute.getType(),
                          varied.sextOrTrunc(old.getBitWidth()));
}

/// Null if this kind of attribute cannot be varied.
static Attribute vary(Attribute attribute, Choices &choices) {
  MLIRContext *context = attribute.getContext();
  return llvm::TypeSwitch<Attribute, Attribute>(attribute)
      .Case([&](IntegerAttr number) { return varyInteger(number, choices); })
      .Case([&](FloatAttr number) {
        return chooseNumber(choices, number.getType());
      })
      .Case([&](DenseIntOrFPElementsAttr elements) {
        return varyElements(elements, choices);
      })
      .Case([&](DenseI64ArrayAttr array) {
        return DenseI64ArrayAttr::get(
            context, varyList(array.asArrayRef(), choices, [&](int64_t number) {
              return ShapedType::isDynamic(number)
                         ? number
                         : varyNumber(number, choices);
            }));
      })
      .Case([&](DenseI32ArrayAttr array) {
        return DenseI32ArrayAttr::get(
            context, varyList(array.asArrayRef(), choices, [&](int32_t number) {
              return varyNumber(number, choices);
            }));
      })
      .Case([&](DenseBoolArrayAttr array) {
        return DenseBoolArrayAttr::get(
            context, varyList(array.asArrayRef(), choices, std::logical_not()));
      })
      .Case([&](ArrayAttr array) {
        return ArrayAttr::get(
            context, varyList(array.getValue(), choices, [&](Attribute item) {
              Attribute varied = vary(item, choices);
              return varied ? varied : item;
            }));
      })
      .Case([&](AffineMapAttr map) {
        return AffineMapAttr::get(varyMap(map.getValue(), choices));
      })
      .Case([&](IntegerSetAttr set) {
        return IntegerSetAttr::get(varySet(set.getValue(), choices));
      })
      .Default([&](Attribute) {
        return isa<BuiltinDialect>(attribute.getDialect())
                   ? nullptr
                   : varyText(attribute, choices);
      });
}

/// The op's own attributes, but for those that say how its operands group.
static SmallVector<NamedAttribute> getOwnAttributes(Operation *op) {
  auto all = llvm::to_vector(op->getAttrDictionary());
  // MLIR does not list the properties of an op that it does not know.
  if (!op->isRegistered())
    if (auto properties =
            dyn_cast_if_present<DictionaryAttr>(op->getPropertiesAsAttribute()))
      llvm::append_range(all, properties);
  return llvm::filter_to_vector(all, [&](NamedAttribute named) {
    return !named.getName().getValue().ends_with("SegmentSizes") &&
           (!op->isRegistered() ||
            llvm::is_contained(op->getName().getAttributeNames(),
                               named.getName()));
  });
}

static bool varyAttributeOf(Operation *op, Mutant &mutant) {
  SmallVector<NamedAttribute> attributes = getOwnAttributes(op);
  if (attributes.empty())
    return false;
  NamedAttribute named = mutant.choices.pick(attributes);
  Attribute varied = vary(named.getValue(), mutant.choices);
  if (!varied || varied == named.getValue())
    return false;
  op->setAttr(named.getName(), varied);
  return true;
}

bool mutations::changeAttribute(Mutant &mutant) {
  Operation *op = mutant.pickOp([](Operation *each) {
    return !each->hasTrait<OpTrait::ConstantLike>() &&
           !getOwnAttributes(each).empty();
  });
  return op && varyAttributeOf(op, mutant);
}

/// Removes an attribute, or adds one that the op may have: a flag, or what
/// another op has under that name.
bool mutations::toggleAttribute(Mutant &mutant) {
  Operation *op = mutant.pickOp([](Operation *each) {
    return !each->hasTrait<OpTrait::ConstantLike>() &&
           !each->getName().getAttributeNames().empty();
  });
  if (!op)
    return false;
  StringAttr name = mutant.choices.pick(op->getName().getAttributeNames());
  if (name.getValue().ends_with("SegmentSizes"))
    return false;
  DictionaryAttr before = op->getAttrDictionary();
  if (before.contains(name)) {
    op->removeAttr(name);
    op->populateDefaultAttrs();
  } else {
    Operation *model = mutant.pickOp([&](Operation *each) {
      return each->getAttrDictionary().contains(name);
    });
    // An op ignores an attribute of the wrong kind.
    op->setAttr(name,
                model ? model->getAttr(name) : UnitAttr::get(op->getContext()));
  }
  return op->getAttrDictionary() != before && isValid(op);
}

/// For one use, or for all.
bool mutations::changeConstant(Mutant &mutant) {
  OpOperand *use = mutant.pickUse(
      [](OpOperand &each) { return matchPattern(each.get(), m_Constant()); });
  if (!use)
    return false;
  Operation *constant = use->get().getDefiningOp();
  if (!constant->hasOneUse() && mutant.choices.chance(65)) {
    constant = OpBuilder(constant).clone(*constant);
    use->set(constant->getResult(0));
  }
  return varyAttributeOf(constant, mutant);
}
