#include "fuzz/llvmstyle/Scripts.h"

#include "oracle/case/Source.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;
using namespace tilefuzz;

// The ops are handled by name, which spares this folder the dialect's headers.
static constexpr StringLiteral matchOpName = "transform.structured.match";
static constexpr StringLiteral sequenceOpName = "transform.sequence";
static constexpr StringLiteral mainSequenceName = "__transform_main";

static bool isNamed(Operation *op, StringRef name) {
  return op->getName().getStringRef() == name;
}

static OwningOpRef<ModuleOp> readScript(const Step &step, ModuleOp program) {
  return llvm::expectedToOptional(
             parseModule(step.text, *program.getContext(), "script"))
      .value_or(nullptr);
}

/// Generated scripts stand in a sequence that suppresses their failures.
static void inlineSequence(Operation *op, ModuleOp) {
  if (!isNamed(op, sequenceOpName) || op->getNumOperands() != 1 ||
      op->getNumResults() != 0)
    return;
  Block &body = op->getRegion(0).front();
  body.getArgument(0).replaceAllUsesWith(op->getOperand(0));
  for (Operation &inner : llvm::make_early_inc_range(body.without_terminator()))
    inner.moveBefore(op);
  op->erase();
}

/// Where `match` finds one op by a tag, makes it find the op by its name.
static void matchByName(Operation *match, ModuleOp program) {
  auto tags = match->getAttrOfType<DictionaryAttr>("op_attrs");
  if (!isNamed(match, matchOpName) || !tags || tags.size() != 1)
    return;
  SmallVector<Operation *> tagged;
  program.walk([&](Operation *op) {
    if (op->getDiscardableAttr(tags.begin()->getName()))
      tagged.push_back(op);
  });
  if (tagged.size() != 1)
    return;
  SmallVector<Operation *> namesakes;
  program.walk([&](Operation *op) {
    if (op->getName() == tagged[0]->getName())
      namesakes.push_back(op);
  });
  OpBuilder builder(match->getContext());
  match->removeAttr("op_attrs");
  match->setAttr("ops",
                 builder.getStrArrayAttr(tagged[0]->getName().getStringRef()));
  if (namesakes.size() == 1)
    return;
  builder.setInsertionPointAfter(match);
  Value all = match->getResult(0);
  Operation *split = builder.create(
      match->getLoc(), builder.getStringAttr("transform.split_handle"), all,
      SmallVector<Type>(namesakes.size(), all.getType()));
  all.replaceAllUsesExcept(
      split->getResult(llvm::find(namesakes, tagged[0]) - namesakes.begin()),
      split);
}

static void editScripts(Case &theCase, void (*edit)(Operation *, ModuleOp)) {
  for (Step &step : *theCase.schedule) {
    OwningOpRef<ModuleOp> script =
        step.isScript() ? readScript(step, *theCase.program) : nullptr;
    if (!script)
      continue;
    script->walk([&](Operation *op) { edit(op, *theCase.program); });
    step.text.clear();
    llvm::raw_string_ostream(step.text) << *script;
  }
}

static void dropUnusedTags(Case &theCase) {
  theCase.program->walk([&](Operation *op) {
    for (NamedAttribute tag : op->getDiscardableAttrDictionary()) {
      StringRef name = tag.getName();
      if (isa<UnitAttr>(tag.getValue()) && !name.contains('.') &&
          llvm::none_of(*theCase.schedule, [&](const Step &step) {
            return StringRef(step.text).contains(name);
          }))
        op->removeDiscardableAttr(name);
    }
  });
}

void tilefuzz::tidyScripts(JudgedCase &judged, Oracle &oracle) {
  auto getOutcome = [&](const Case &theCase) {
    // A hang is too costly to repeat here. Its test is run in any case.
    if (judged.judgement.verdict == Verdict::Timeout)
      return std::pair(Verdict::Timeout, std::string());
    Judgement quick = oracle.judge(theCase, JudgeOptions::quick());
    return std::pair(quick.verdict, quick.cause);
  };
  auto outcome = getOutcome(judged.theCase);
  auto attempt = [&](function_ref<void(Case &)> change) {
    Case changed = judged.theCase.clone();
    change(changed);
    if (getOutcome(changed) == outcome)
      judged.theCase = std::move(changed);
  };
  if (llvm::any_of(*judged.theCase.schedule, std::mem_fn(&Step::isScript)))
    for (auto *edit : {inlineSequence, matchByName})
      attempt([&](Case &theCase) { editScripts(theCase, edit); });
  attempt(dropUnusedTags);
  if (!judged.theCase.machine.backendFlags.empty())
    attempt([](Case &theCase) { theCase.machine.backendFlags.clear(); });
}

/// The root now holds the script too, and a script may not rewrite itself.
static void narrowToFunctions(Value root) {
  for (OpOperand &use : llvm::make_early_inc_range(root.getUses())) {
    Operation *user = use.getOwner();
    if (isNamed(user, sequenceOpName))
      narrowToFunctions(user->getRegion(0).getArgument(0));
    if (!user->getName().getStringRef().starts_with("transform.apply_"))
      continue;
    OpBuilder builder(user);
    use.set(builder
                .create(user->getLoc(), builder.getStringAttr(matchOpName),
                        root, root.getType(),
                        builder.getNamedAttr(
                            "ops", builder.getStrArrayAttr({"func.func"})))
                ->getResult(0));
  }
}

LogicalResult tilefuzz::embedScripts(ModuleOp program, Schedule &steps) {
  size_t count = llvm::count_if(steps, std::mem_fn(&Step::isScript));
  unsigned number = 0;
  for (Step &step : steps) {
    if (!step.isScript())
      continue;
    OwningOpRef<ModuleOp> script = readScript(step, program);
    if (!script)
      return failure();
    std::string name =
        count == 1 ? mainSequenceName.str() : "step" + std::to_string(++number);
    script->walk([&](SymbolOpInterface symbol) {
      if (isa<ModuleOp>(*symbol) || symbol.getName() != mainSequenceName ||
          symbol.isDeclaration())
        return;
      symbol.setName(StringAttr::get(program.getContext(), name));
      narrowToFunctions(symbol->getRegion(0).getArgument(0));
    });
    program.push_back(script.release());
    step = Step::passes(
        count == 1 ? "transform-interpreter"
                   : "transform-interpreter{entry-point=" + name + "}");
  }
  return success();
}
