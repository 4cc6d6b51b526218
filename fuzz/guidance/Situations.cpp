#include "fuzz/guidance/Situations.h"

#include "generators/mutate/Retype.h"
#include "oracle/judge/OpKind.h"

#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace tilefuzz;

static StringRef getNameOrNone(Operation *op) {
  return op ? op->getName().getStringRef() : "";
}

/// Which of these it has: a hidden size, 1, an odd size, two equal sizes.
static unsigned classifySizes(Type type) {
  ArrayRef<int64_t> shape = getChangeableShape(type);
  unsigned kinds = 0;
  for (int64_t size : shape)
    kinds |= ShapedType::isDynamic(size) ? 1
             : size == 1
                 ? 2
                 : (size % 2 ? 4 : 0) | (llvm::count(shape, size) > 1 ? 8 : 0);
  return kinds;
}

static unsigned classifyAttribute(Attribute attribute) {
  constexpr unsigned classes = 8;
  std::string text;
  llvm::raw_string_ostream stream(text);
  if (!isa<ElementsAttr>(attribute))
    attribute.print(stream);
  return llvm::xxh3_64bits(text) % classes;
}

std::multiset<uint64_t> tilefuzz::findSituations(ModuleOp module) {
  std::multiset<uint64_t> situations;
  llvm::DenseMap<Attribute, unsigned> classes;
  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op->hasTrait<OpTrait::ConstantLike>() || op == module)
      return WalkResult::advance();
    auto add = [&](const Twine &fact) {
      SmallString<128> text;
      situations.insert(llvm::xxh3_64bits(
          (getNameOrNone(op) + " " + fact).toStringRef(text)));
    };
    add(OpKind(op).describe());
    add("in " + getNameOrNone(op->getParentOp()));
    add("after " + getNameOrNone(op->getPrevNode()));
    for (OpOperand &use : op->getOpOperands()) {
      unsigned number = std::min(use.getOperandNumber(), 3U);
      add(Twine(number) + " from " + getNameOrNone(use.get().getDefiningOp()) +
          (use.get().hasOneUse() ? "" : " shared"));
      add(Twine(number) + " sizes " +
          Twine(classifySizes(use.get().getType())));
    }
    for (NamedAttribute named : op->getAttrDictionary()) {
      auto [found, isNew] = classes.try_emplace(named.getValue());
      if (isNew)
        found->second = classifyAttribute(named.getValue());
      add(named.getName().getValue() + Twine(found->second));
    }
    return hasImpliedBody(op) ? WalkResult::skip() : WalkResult::advance();
  });
  return situations;
}
