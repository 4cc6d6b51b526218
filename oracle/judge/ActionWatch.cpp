#include "oracle/judge/ActionWatch.h"

#include "oracle/compiler/ForeignIr.h"
#include "oracle/judge/PatternTally.h"
#include "oracle/judge/Surroundings.h"
#include "oracle/judge/TrialObserver.h"
#include "tilefuzz/Rewrite.h"

#include "mlir/Rewrite/PatternApplicator.h"

#include <unistd.h>

using namespace mlir;
using namespace tilefuzz;

ActionWatch::ActionWatch(MLIRContext &context, Progress &progress,
                         std::set<std::string> &fired)
    : context(context), progress(progress), fired(fired) {
  context.registerActionHandler(
      [this](llvm::function_ref<void()> perform,
             const tracing::Action &action) { handle(perform, action); });
}

ActionWatch::~ActionWatch() { context.registerActionHandler(nullptr); }

void ActionWatch::startStep(std::optional<uint64_t> most) {
  attempts = 0;
  limit = most;
  lastPattern.clear();
  applied.clear();
}

void ActionWatch::stopRunaways(Operation *ir, const HangHistory &history) {
  constexpr int64_t leastAttempts = 5'000;
  constexpr int64_t attemptsPerOp = 300;
  credit = leastAttempts;
  ir->walk([&](Operation *) { credit += attemptsPerOp; });
  hangs = &history;
  runaway.clear();
}

static std::string getPatternName(const tracing::Action &action) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  action.print(stream);
  return cleanPatternName(StringRef(text).split("pattern: ").second);
}

/// Follows a few more attempts, to learn which pattern keeps the step going.
void ActionWatch::watchRunaway(llvm::function_ref<void()> perform,
                               const tracing::Action &action) {
  constexpr int64_t watchedAttempts = 1'000;
  auto *root = dyn_cast<Operation *>(action.getContextIRUnits().front());
  std::string name = getPatternName(action);
  Surroundings before(root);
  perform();
  if (before.haveChanged() && (runaway.empty() || name < runaway))
    runaway = name;
  if (credit > -watchedAttempts)
    return;
  if (runaway.empty() || hangs->finite.contains(runaway)) {
    return trust();
  }
  // The IR may by now be nested too deeply to verify, or even to destroy.
  progress.pattern.set(runaway);
  progress.ranAway = true;
  _exit(0);
}

static void observeAttempt(llvm::function_ref<void()> perform,
                           const tracing::Action &action) {
  auto observed = [&] {
    TrialObserver::current
        ? TrialObserver::current->attemptPattern(action, perform)
        : perform();
  };
  if (!PatternTally::current)
    return observed();
  PatternTally::current->attempt(
      getPatternName(action),
      cast<Operation *>(action.getContextIRUnits().front()), observed);
}

void ActionWatch::handle(llvm::function_ref<void()> perform,
                         const tracing::Action &action) {
  // Tags are compared because a plugin has type ids of its own.
  StringRef tag = action.getTag();
  if (tag == RewriteAction::tag)
    fired.insert(static_cast<const RewriteAction &>(action).getPass().str());
  bool isSkipped = naming && limit && attempts >= *limit;
  if (tag == ApplyPatternAction::tag && !isSkipped && --credit < 0) {
    ++attempts;
    return watchRunaway(perform, action);
  }
  if (tag != ApplyPatternAction::tag)
    return perform();
  if (!naming)
    return observeAttempt(perform, action);
  if (limit && attempts >= *limit)
    return;
  ++attempts;
  lastPattern = getPatternName(action);
  FixedText outer = progress.pattern;
  progress.pattern.set(lastPattern);
  std::string name = lastPattern;
  std::optional<Surroundings> before;
  if (noting && !applied.contains(name))
    before.emplace(cast<Operation *>(action.getContextIRUnits().front()));
  if (wrapper)
    wrapper(perform);
  else
    perform();
  if (before && before->haveChanged())
    applied.insert(std::move(name));
  progress.pattern = outer;
}
