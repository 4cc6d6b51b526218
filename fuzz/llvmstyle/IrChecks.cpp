#include "fuzz/llvmstyle/IrChecks.h"

#include "fuzz/export/LitTest.h"
#include "oracle/support/Text.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

#include <set>

using namespace mlir;
using namespace tilefuzz;

using Ops = SmallVector<Operation *>;

std::string tilefuzz::escapeForFileCheck(StringRef text) {
  return replaceAll(replaceAll(text, "{{", "{{[{][{]}}"), "[[", "{{\\[\\[}}");
}

std::string tilefuzz::printLocally(Operation *op) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  // Without a local scope, the values keep the names that they have in their
  // function. Aliases are used only for a whole module.
  op->print(stream, OpPrintingFlags().assumeVerified());
  return text;
}

std::string tilefuzz::getLabelCheck(ModuleOp program, StringRef entry) {
  bool isPlain = llvm::Regex("^[A-Za-z_][A-Za-z0-9_.]*$").match(entry);
  bool isPublic = program.lookupSymbol<func::FuncOp>(entry).isPublic();
  return std::string("CHECK-LABEL: func ") + (isPublic ? "@" : "{{.*}}@") +
         (isPlain ? entry.str() + "(" : "");
}

std::vector<std::string> tilefuzz::describeWrongCode(StringRef code) {
  std::vector<std::string> lines;
  for (StringRef line : llvm::split(code, '\n'))
    if (!line.trim().empty())
      lines.push_back((lines.empty() ? "WRONG: " : "WRONG-NEXT: ") +
                      escapeForFileCheck(replaceAll(line.trim(), "\t", " ")));
  return lines;
}

static bool takesOneLine(Operation *op) {
  return op->getNumRegions() == 0 ||
         !StringRef(printLocally(op)).contains('\n');
}

/// Constants come and go with any folding.
static bool isConstant(Operation *op) {
  return op->hasTrait<OpTrait::ConstantLike>();
}

/// The ops that the function's text shows, in their order there.
static Ops listOps(func::FuncOp function) {
  Ops ops;
  function.getBody().walk<WalkOrder::PreOrder>([&](Operation *op) {
    bool isImplicit =
        op->hasTrait<OpTrait::IsTerminator>() && op->getNumOperands() == 0;
    if (!isConstant(op) && !isImplicit)
      ops.push_back(op);
    return takesOneLine(op) ? WalkResult::skip() : WalkResult::advance();
  });
  return ops;
}

static std::optional<unsigned> getArgumentNumber(Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  if (argument && argument.getOwner()->isEntryBlock() &&
      isa<func::FuncOp>(argument.getOwner()->getParentOp()))
    return argument.getArgNumber();
  return std::nullopt;
}

/// The op's first line as a pattern. Of its values, only the function's
/// arguments are told apart.
static std::string getPattern(Operation *op) {
  std::string text = printLocally(op);
  StringRef rest = StringRef(text).split('\n').first.trim();
  if (op->getNumResults() > 0)
    rest = rest.split(" = ").second;
  // Within a function, its own dialect goes unnamed.
  rest.consume_front("func.");
  std::set<std::string> arguments;
  for (Value operand : op->getOperands())
    if (std::optional<unsigned> number = getArgumentNumber(operand))
      arguments.insert("%arg" + std::to_string(*number));
  std::string pattern;
  static const llvm::Regex value("%[A-Za-z0-9_#.-]+");
  for (SmallVector<StringRef> found; value.match(rest, &found);) {
    StringRef name = found[0];
    pattern += escapeForFileCheck(rest.take_front(name.data() - rest.data()));
    pattern += arguments.contains(name.str())
                   ? "%[[" + name.drop_front().upper() + "]]"
                   : "%{{.*}}";
    rest = rest.drop_front(name.end() - rest.data());
  }
  return pattern + escapeForFileCheck(rest);
}

/// Those of `ops` that have no counterpart among `others`.
static Ops subtract(const Ops &ops, const Ops &others,
                    function_ref<std::string(Operation *)> getKey) {
  std::multiset<std::string> keys;
  for (Operation *op : others)
    keys.insert(getKey(op));
  Ops rest;
  for (Operation *op : ops)
    if (keys.extract(getKey(op)).empty())
      rest.push_back(op);
  return rest;
}

static std::string getOpName(Operation *op) {
  return op->getName().getStringRef().str();
}

static bool writes(Operation *op) {
  return hasEffect<MemoryEffects::Write, MemoryEffects::Free>(op);
}

/// If the step made a single op, then no right program has that op.
static std::optional<IrChecks>
forbidNewOp(func::FuncOp function, const Ops &before, const Ops &after) {
  Ops added = subtract(after, before, getPattern);
  if (added.size() != 1 || !takesOneLine(added[0]))
    return std::nullopt;
  Operation *op = added[0];
  // The fault may also lie in a new constant, or in a store that is gone.
  DenseSet<Attribute> constants;
  function.walk([&](Operation *each) {
    if (Attribute value; matchPattern(each, m_Constant(&value)))
      constants.insert(value);
  });
  for (Value operand : op->getOperands())
    if (Attribute value; matchPattern(operand, m_Constant(&value)) &&
                         !constants.contains(value) &&
                         !operand.getType().isIndex())
      return std::nullopt;
  if (!writes(op) && llvm::any_of(subtract(before, after, getPattern), writes))
    return std::nullopt;

  std::string pattern = getPattern(op);
  std::string captures;
  for (unsigned number = 0; number < function.getNumArguments(); ++number)
    captures +=
        StringRef(pattern).contains(llvm::formatv("[[ARG{0}]]", number).str())
            ? llvm::formatv("%[[ARG{0}:[^:]+]]: {{{{[^%]*}}", number).str()
            : "%{{[^%]*}}";
  IrChecks checks;
  if (size_t last = captures.rfind("]]:"); last != std::string::npos)
    checks.lines.push_back("CHECK-SAME: {{^}}" + captures.substr(0, last + 3));
  checks.lines.push_back("CHECK-NOT: " + pattern);
  checks.needsLocalScope = StringRef(pattern).contains("affine_");
  return checks;
}

static bool appearsInOrder(const Ops &wanted, const Ops &ops) {
  const auto *next = wanted.begin();
  for (Operation *op : ops)
    if (next != wanted.end() && (*next)->getName() == op->getName())
      ++next;
  return next == wanted.end();
}

/// If the step only moved or dropped ops, then it should have left them alone.
static std::optional<IrChecks> requireOldOps(const Ops &before,
                                             const Ops &after) {
  auto isNoTerminator = [](Operation *op) {
    return !op->hasTrait<OpTrait::IsTerminator>();
  };
  Ops wanted = llvm::filter_to_vector(before, isNoTerminator);
  if (llvm::any_of(subtract(after, before, getOpName), isNoTerminator) ||
      appearsInOrder(wanted, after))
    return std::nullopt;
  // As few ops as show the change, and rather those that touch data than those
  // that a step may rightly fold.
  auto getWeight = [](Operation *op) {
    if (isa<LoopLikeOpInterface>(op) || !isMemoryEffectFree(op))
      return 2;
    return llvm::any_of(op->getOperandTypes(), llvm::IsaPred<TensorType>) ? 1
                                                                          : 0;
  };
  Ops candidates;
  for (int weight : {0, 1, 2})
    llvm::copy_if(wanted, std::back_inserter(candidates),
                  [&](Operation *op) { return getWeight(op) == weight; });
  for (Operation *op : candidates) {
    Ops fewer = wanted;
    llvm::erase(fewer, op);
    if (!appearsInOrder(fewer, after))
      wanted = std::move(fewer);
  }
  if (llvm::none_of(wanted, getWeight))
    return std::nullopt;
  IrChecks checks;
  for (Operation *op : wanted)
    checks.lines.push_back("CHECK: " + getOpName(op));
  return checks;
}

std::optional<IrChecks> tilefuzz::findIrChecks(ModuleOp before, ModuleOp after,
                                               StringRef entry) {
  auto function = before.lookupSymbol<func::FuncOp>(entry);
  auto changed = after.lookupSymbol<func::FuncOp>(entry);
  if (!changed)
    return std::nullopt;
  Ops oldOps = listOps(function);
  Ops newOps = listOps(changed);
  // An op that was hoisted has new operands, but its place is what is wrong.
  bool hasLoops = llvm::any_of(oldOps, llvm::IsaPred<LoopLikeOpInterface>);
  std::optional<IrChecks> kept = requireOldOps(oldOps, newOps);
  std::optional<IrChecks> forbidden = forbidNewOp(function, oldOps, newOps);
  return kept && (hasLoops || !forbidden) ? kept : forbidden;
}
