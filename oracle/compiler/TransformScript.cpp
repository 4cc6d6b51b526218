#include "oracle/compiler/TransformScript.h"

#include "mlir/Dialect/Linalg/TransformOps/LinalgTransformOps.h"
#include "mlir/Dialect/Transform/IR/TransformOps.h"
#include "mlir/Dialect/Transform/Transforms/TransformInterpreterUtils.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;
using namespace tilefuzz;

static OwningOpRef<ModuleOp> parseScript(StringRef script,
                                         MLIRContext &context) {
  return parseSourceString<ModuleOp>(script, &context, "schedule");
}

static transform::NamedSequenceOp findMain(ModuleOp script) {
  transform::NamedSequenceOp main;
  script.walk([&](transform::NamedSequenceOp sequence) {
    if (!main && !sequence.isExternal() &&
        sequence.getSymName() ==
            transform::TransformDialect::kTransformEntryPointSymbolName)
      main = sequence;
  });
  return main;
}

LogicalResult tilefuzz::runScript(StringRef script, ModuleOp payload) {
  OwningOpRef<ModuleOp> parsed = parseScript(script, *payload.getContext());
  if (!parsed)
    return failure();
  transform::NamedSequenceOp main = findMain(*parsed);
  if (!main)
    return parsed->emitError("the script has no @__transform_main");
  return transform::applyTransformNamedSequence(payload, main, ModuleOp(),
                                                transform::TransformOptions());
}

/// The block that `op` runs once on its operands, passing failures on.
static Block *getInlinableBody(Operation *op) {
  constexpr auto propagate = transform::FailurePropagationMode::Propagate;
  if (auto sequence = dyn_cast<transform::SequenceOp>(op);
      sequence && sequence.getRoot() &&
      sequence.getFailurePropagationMode() == propagate)
    return sequence.getBodyBlock();
  auto include = dyn_cast<transform::IncludeOp>(op);
  if (!include || include.getFailurePropagationMode() != propagate)
    return nullptr;
  auto callee =
      SymbolTable::lookupNearestSymbolFrom<transform::NamedSequenceOp>(
          op, include.getTarget());
  return callee && !callee.isExternal() ? &callee.getBody().front() : nullptr;
}

static void inlineSequences(Block &main) {
  // The bound keeps sequences that include each other twice from blowing up.
  for (int budget = 100; budget > 0; --budget) {
    auto call = llvm::find_if(
        main, [](Operation &op) { return getInlinableBody(&op) != nullptr; });
    if (call == main.end())
      return;
    Block *body = getInlinableBody(&*call);
    IRMapping mapping;
    mapping.map(body->getArguments(), call->getOperands());
    OpBuilder builder(&*call);
    for (Operation &op : body->without_terminator())
      builder.clone(op, mapping);
    for (auto [result, yielded] : llvm::zip_equal(
             call->getResults(), body->getTerminator()->getOperands()))
      result.replaceAllUsesWith(mapping.lookup(yielded));
    call->erase();
  }
}

static bool mayChangePayload(Operation &op) {
  auto interface = dyn_cast<MemoryEffectOpInterface>(op);
  if (!interface || op.getNumRegions() > 0)
    return true;
  SmallVector<mlir::MemoryEffects::EffectInstance> effects;
  interface.getEffects(effects);
  return llvm::any_of(effects, [](mlir::MemoryEffects::EffectInstance &effect) {
    return isa<mlir::MemoryEffects::Write, mlir::MemoryEffects::Free>(
        effect.getEffect());
  });
}

/// Looks into the sequences that suppress failures, which cannot be inlined.
static Operation *findLastOp(Block &body) {
  Operation *last = body.getTerminator()->getPrevNode();
  auto sequence = dyn_cast_if_present<transform::SequenceOp>(last);
  if (!sequence || sequence.getNumResults() > 0)
    return last;
  if (Operation *inner = findLastOp(*sequence.getBodyBlock()))
    return inner;
  sequence.erase();
  return findLastOp(body);
}

/// Null if the script cannot be parsed. Otherwise its main sequence has no
/// results, and the sequences that it includes are written out.
static OwningOpRef<ModuleOp> parseAndInline(StringRef script,
                                            MLIRContext &context) {
  OwningOpRef<ModuleOp> parsed = parseScript(script, context);
  transform::NamedSequenceOp main = parsed ? findMain(*parsed) : nullptr;
  if (!main)
    return nullptr;
  Block &body = main.getBody().front();
  inlineSequences(body);
  body.getTerminator()->setOperands({});
  main.setType(mlir::FunctionType::get(&context, body.getArgumentTypes(), {}));
  return parsed;
}

static Step printScript(ModuleOp script) {
  std::string text;
  llvm::raw_string_ostream(text) << script;
  return Step::script(std::move(text));
}

std::vector<ScriptPrefix> tilefuzz::getPrefixes(StringRef script,
                                                MLIRContext &context) {
  OwningOpRef<ModuleOp> parsed = parseAndInline(script, context);
  if (!parsed)
    return {};
  Block &body = findMain(*parsed).getBody().front();
  std::vector<ScriptPrefix> prefixes;
  while (Operation *last = findLastOp(body)) {
    if (mayChangePayload(*last))
      prefixes.push_back(
          {last->getName().getStringRef().str(), printScript(*parsed)});
    last->erase();
  }
  std::reverse(prefixes.begin(), prefixes.end());
  return prefixes;
}

/// The ops that `findLastOp` meets, in the order in which they run.
static void collectLeaves(Block &body, std::vector<Operation *> &leaves) {
  for (Operation &op : body.without_terminator()) {
    auto sequence = dyn_cast<transform::SequenceOp>(op);
    if (sequence && sequence.getNumResults() == 0)
      collectLeaves(*sequence.getBodyBlock(), leaves);
    else
      leaves.push_back(&op);
  }
}

/// Erases the ops of `script` that run after `last`.
static void eraseOpsAfter(ModuleOp script, Operation *last) {
  Block &body = findMain(script).getBody().front();
  while (Operation *op = findLastOp(body)) {
    if (op == last)
      break;
    op->erase();
  }
}

/// Finds the payload that has `mark`, as a handle like `handle`.
static mlir::Value matchMark(mlir::Value handle, mlir::Value root,
                             StringAttr mark) {
  OpBuilder builder(handle.getDefiningOp());
  auto match = transform::MatchOp::create(builder, handle.getLoc(),
                                          TypeRange(handle.getType()), root,
                                          ArrayRef<NamedAttribute>());
  match.setOpAttrsAttr(
      builder.getDictionaryAttr({{mark, builder.getUnitAttr()}}));
  return match;
}

std::optional<ScriptHalves> tilefuzz::splitScript(StringRef script,
                                                  size_t prefix, StringRef tag,
                                                  MLIRContext &context) {
  OwningOpRef<ModuleOp> tail = parseAndInline(script, context);
  if (!tail)
    return std::nullopt;
  IRMapping inHead;
  OwningOpRef<ModuleOp> head = cast<ModuleOp>((*tail)->clone(inHead));
  Block &body = findMain(*tail).getBody().front();
  std::vector<Operation *> leaves;
  collectLeaves(body, leaves);
  auto middle = llvm::find_if(leaves, [&](Operation *op) {
    return mayChangePayload(*op) && prefix-- == 0;
  });
  if (middle == leaves.end() || body.getNumArguments() != 1)
    return std::nullopt;

  Operation *end = inHead.lookup(*middle);
  OpBuilder builder(end);
  unsigned marks = 0;
  for (Operation *op :
       llvm::reverse(llvm::make_range(leaves.begin(), middle))) {
    for (mlir::Value handle : op->getResults()) {
      if (handle.use_empty())
        continue;
      if (!isa<transform::TransformHandleTypeInterface>(handle.getType()))
        return std::nullopt;
      StringAttr mark =
          builder.getStringAttr(handleMark + tag + "_" + Twine(marks++));
      transform::AnnotateOp::create(builder, op->getLoc(),
                                    inHead.lookup(handle), mark, mlir::Value());
      handle.replaceAllUsesWith(matchMark(handle, body.getArgument(0), mark));
    }
    op->erase();
  }
  eraseOpsAfter(*head, end);
  end->erase();
  ScriptHalves halves{printScript(*head), printScript(*tail)};
  eraseOpsAfter(*tail, *middle);
  halves.op = printScript(*tail);
  return halves;
}
