#include "fuzz/identity/Triggers.h"

#include "fuzz/identity/Facts.h"
#include "fuzz/identity/Signature.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace tilefuzz;

/// Those of `getOpClass` that are not the names of ops.
static constexpr StringLiteral opClassFacts[] = {
    "compare", "div", "loop", "min-max", "mul", "reshape", "sub"};
static constexpr StringLiteral elementFacts[] = {"i1",  "i4",  "i8",    "i16",
                                                 "i32", "i64", "index", "bf16",
                                                 "f16", "f32", "f64"};

template <typename Printable>
static std::string toText(Printable printable) {
  std::string text;
  llvm::raw_string_ostream(text) << printable;
  return text;
}

/// The memory of an op counts before its masks and indices.
static bool hasElement(Operation *op, StringRef name) {
  SmallVector<Type> types(op->getOperandTypes());
  llvm::append_range(types, op->getResultTypes());
  auto isMemory = llvm::IsaPred<TensorType, BaseMemRefType>;
  bool hasMemory = llvm::any_of(types, isMemory);
  return llvm::any_of(types, [&](Type type) {
    return isMemory(type) == hasMemory &&
           toText(getElementTypeOrSelf(type)) == name;
  });
}

/// Absent if the word means nothing. `op` may be null, to ask only that.
static std::optional<bool> evaluateFact(Operation *op, StringRef word) {
  if (word.contains('=')) {
    auto [name, text] = word.split('=');
    Attribute attribute = op ? op->getAttr(name) : nullptr;
    return attribute && StringRef(toText(attribute)).contains(text);
  }
  if (word.contains('.'))
    return op && op->getName().getStringRef() == word;
  if (llvm::is_contained(opClassFacts, word))
    return op && getOpClass(op) == word;
  if (llvm::is_contained(elementFacts, word))
    return op && hasElement(op, word);
  if (const Fact *fact = findFact(word))
    return op && fact->holds(op);
  return std::nullopt;
}

bool tilefuzz::hasTrigger(Operation *op, StringRef trigger) {
  return llvm::all_of(llvm::split(trigger, ' '), [&](StringRef choice) {
    return llvm::any_of(llvm::split(choice, '|'), [&](StringRef word) {
      bool wanted = !word.consume_front("!");
      return evaluateFact(op, word) == wanted;
    });
  });
}

std::vector<Operation *> tilefuzz::findTriggers(ModuleOp program,
                                                StringRef trigger) {
  std::vector<Operation *> ops;
  bool takesFunctions = trigger.starts_with(func::FuncOp::getOperationName());
  program.walk([&](Operation *op) {
    if ((takesFunctions || op->getParentOfType<func::FuncOp>()) &&
        hasTrigger(op, trigger))
      ops.push_back(op);
  });
  return ops;
}

std::optional<std::string> tilefuzz::findUnknownFact(StringRef trigger) {
  for (StringRef choice : llvm::split(trigger, ' '))
    for (StringRef word : llvm::split(choice, '|'))
      if (word.consume_front("!"); !evaluateFact(nullptr, word))
        return word.str();
  return std::nullopt;
}
