#include "oracle/judge/HandOver.h"

#include "llvm/Support/Path.h"

using namespace llvm;
using namespace tilefuzz;

std::optional<Blame> tilefuzz::blameByHandingOver(const TrialRequest &request,
                                                  ArrayRef<StepRecord> steps,
                                                  const Tools &tools,
                                                  TrialRunner run) {
  auto judgeWithShare = [&](size_t share) {
    TrialRequest shared = request;
    shared.options.inquiry.toolchainsShare = share;
    return run(shared).judgement.verdict;
  };
  steps = steps.drop_until(
      [](const StepRecord &step) { return step.place.inLowering; });
  if (!tools.hasToolchain() || steps.empty() ||
      judgeWithShare(0) != Verdict::Pass)
    return std::nullopt;
  // Where we cannot read their IR, the share after that is tried.
  size_t translation = steps.back().place.index + 1;
  size_t right = 0;
  size_t wrong = translation + 2;
  std::set<size_t> undecided;
  for (size_t share = 0; (share = (right + wrong) / 2) > right;) {
    while (share < wrong && undecided.contains(share))
      ++share;
    while (share > right && (share == wrong || undecided.contains(share)))
      --share;
    if (share == right)
      break;
    Verdict verdict = judgeWithShare(share);
    if (verdict == Verdict::Pass)
      right = share;
    else if (isFinding(verdict))
      wrong = share;
    else
      undecided.insert(share);
  }
  auto findStep = [&](size_t index) {
    return steps.drop_until(
        [&](const StepRecord &step) { return step.place.index >= index; });
  };
  auto getName = [&](size_t index) {
    return index < translation ? findStep(index).front().name
                               : backendStep.str();
  };
  Blame blame{.step = getName(right)};
  if (getName(wrong - 1) != blame.step)
    blame.lastStep = getName(wrong - 1);
  if (right < translation)
    blame.place = findStep(right).front().place;
  else if (wrong == translation + 1)
    blame.compiler = sys::path::filename(tools.backend.translate);
  blame.evidence = "the code is right if the built-in compiler takes over "
                   "before this step, and wrong if it takes over after it";
  return blame;
}
