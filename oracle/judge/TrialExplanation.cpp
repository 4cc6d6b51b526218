// Finds the one rewrite, within the step at fault, that made a program wrong.

#include "oracle/judge/TrialState.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

using namespace mlir;
using namespace tilefuzz;

std::optional<Failure> TrialState::findFault(ModuleOp ir) {
  ErrorCollector errors(warm.context);
  if (failed(verify(ir)))
    return Failure{Verdict::InvalidIr,
                   generalizeMessage(errors.getFirstMessage())};
  auto function = ir.lookupSymbol<func::FuncOp>(settings.entry);
  if (!function)
    return std::nullopt;
  InterpreterCheck check = checkByInterpreting(
      function, *reference,
      getCheckOptions(ProgramFacts::of(ir), shouldFreeEverything));
  return check.observation ? std::optional(check.observation->failure)
                           : std::nullopt;
}

void TrialState::takeSnapshots() {
  if (!lastRight)
    lastRight = module->clone();
  watch.wrapAttempts([this](llvm::function_ref<void()> attempt) {
    const std::optional<StepPlace> &place = options.inquiry.verifiesAttemptsAt;
    if (!place || std::tie(place->inLowering, place->index, place->prefix) !=
                      std::tie(progress.place.inLowering, progress.place.index,
                               progress.place.prefix)) {
      if (watch.isAtLimit())
        lastRight = module->clone();
      attempt();
      if (watch.isAtLimit())
        afterAttempt = module->clone();
    } else if (!afterAttempt) {
      verifyAttempt(attempt);
    } else {
      attempt();
    }
  });
}

/// Keeps the first attempt that leaves the IR invalid.
void TrialState::verifyAttempt(llvm::function_ref<void()> attempt) {
  ErrorCollector errors(warm.context);
  if (fingerprint(*module) != verified) {
    // A fold has come between two attempts; bisection will say after which.
    if (failed(verify(*module))) {
      afterAttempt = module->clone();
      return attempt();
    }
    verified = fingerprint(*module);
    beforeAttempt = module->clone();
  }
  attempt();
  if (fingerprint(*module) == verified || succeeded(verify(*module)))
    return;
  lastRight = std::move(beforeAttempt);
  afterAttempt = module->clone();
  invalidating = {watch.getLastPattern(),
                  generalizeMessage(errors.getFirstMessage())};
}

/// Without aliases, so that each line can be read alone. Invalid IR can be
/// printed only in generic form, so the IR before it is too.
static FaultyRewrite printRewrite(ModuleOp before, ModuleOp after,
                                  StringRef entry) {
  ErrorCollector ignored(*after.getContext());
  OpPrintingFlags flags;
  flags.useLocalScope().printGenericOpForm(failed(verify(after)));
  auto print = [&](ModuleOp ir) {
    Operation *function = ir.lookupSymbol(entry);
    std::string text;
    llvm::raw_string_ostream stream(text);
    (function ? function : ir)->print(stream, flags);
    return text;
  };
  return {print(before), print(after)};
}

/// Runs the folder of one op, the first that has work to do, and names that op.
static std::optional<std::string> foldOneOp(ModuleOp ir, bool bottomUp) {
  // Folders compare values, so equal constants must be one.
  std::ignore = applyPatternsGreedily(
      ir, FrozenRewritePatternSet(),
      GreedyRewriteConfig().enableFolding(false).setRegionSimplificationLevel(
          GreedySimplifyRegionLevel::Disabled));
  std::vector<Operation *> ops;
  ir.getBody()->walk([&](Operation *op) { ops.push_back(op); });
  for (Operation *op : llvm::reverse_conditionally(ops, bottomUp)) {
    std::string name = op->getName().getStringRef().str();
    bool changed = false;
    std::ignore =
        applyOpPatternsGreedily(op, FrozenRewritePatternSet(),
                                GreedyRewriteConfig().setStrictness(
                                    GreedyRewriteStrictness::ExistingOps),
                                &changed);
    if (changed)
      return name;
  }
  return std::nullopt;
}

/// Folds `start` one op at a time. A folder is blamed only if folding brings
/// about the very fault that the step did, since not every step folds.
bool TrialState::blameFolder(ModuleOp start, bool bottomUp) {
  constexpr unsigned mostFolds = 200;
  std::optional<Failure> wanted = findFault(*module);
  OwningOpRef<ModuleOp> ir = start.clone();
  Blame blame = *judgement.blame;
  for (unsigned count = 0; wanted && count < mostFolds; ++count) {
    OwningOpRef<ModuleOp> before = ir->clone();
    std::optional<std::string> folded = foldOneOp(*ir, bottomUp);
    if (!folded)
      break;
    std::optional<Failure> fault = findFault(*ir);
    if (!fault)
      continue;
    if (!blame.fold) {
      blame.fold = folded;
      blame.rewrite = printRewrite(*before, *ir, settings.entry);
    }
    // Only the message of a mismatch is free of the names of ops.
    if (fault->verdict == wanted->verdict && fault->cause == wanted->cause &&
        (fault->verdict != Verdict::Mismatch ||
         fault->message == wanted->message)) {
      judgement.blame = std::move(blame);
      return true;
    }
    if (fault->verdict == Verdict::InvalidIr)
      break;
  }
  return false;
}

void TrialState::explain() {
  if (!lastRight)
    return;
  if (options.inquiry.verifiesAttemptsAt) {
    // A rewrite may be invalid for a while, on its way to being right.
    if (invalidating.second != judgement.cause)
      return;
    judgement.blame->pattern = invalidating.first;
  }
  ModuleOp before = *lastRight;
  ModuleOp after = *module;
  ModuleOp unfolded = afterAttempt ? *afterAttempt : before;
  // One fold can take away the chance of another, and drivers go either way.
  if (afterAttempt && findFault(*afterAttempt))
    after = *afterAttempt;
  else if (blameFolder(unfolded, /*bottomUp=*/false) ||
           blameFolder(unfolded, /*bottomUp=*/true))
    return;
  judgement.blame->rewrite = printRewrite(before, after, settings.entry);
}
