#include "fuzz/triage/Baseline.h"

using namespace tilefuzz;

llvm::StringRef tilefuzz::describe(OnBaseline outcome) {
  switch (outcome) {
  case OnBaseline::Fails:
    return "it fails in the same way";
  case OnBaseline::Passes:
    return "it does not fail in this way";
  case OnBaseline::CannotRun:
    return "it cannot run this case";
  }
  llvm_unreachable("every outcome is handled");
}

static OracleOptions getBaselinesOptions(OracleOptions options) {
  options.tools.opt = options.baseline->opt;
  options.tools.backend = options.baseline->backend;
  options.history = options.baseline->history;
  options.baseline.reset();
  return options;
}

Baseline::Baseline(const OracleOptions &options)
    : oracle(getBaselinesOptions(options)) {}

Judgement Baseline::judge(const Case &theCase, const Judgement &finding) {
  JudgeOptions options{.confirm = false, .findsRewrite = false};
  // The interpreter sees no more of a compilation that goes further.
  if (finding.coverage.depth == Depth::Interpret)
    options.depth = Depth::Interpret;
  Judgement old = oracle.judge(theCase, options);
  if (old.verdict == Verdict::Unsupported && options.depth != Depth::Run)
    return oracle.judge(theCase, {.confirm = false, .findsRewrite = false});
  // A step that is only slow must not excuse one that hangs.
  if (old.verdict != Verdict::Timeout || !old.symptom.earlyStop ||
      confirmedHangs.contains(old.getBucket()))
    return old;
  Judgement patient = oracle.runTrial(theCase, {.stopsEarly = false}).judgement;
  if (patient.verdict != Verdict::Timeout)
    return patient;
  confirmedHangs.insert(old.getBucket());
  return old;
}

/// Each blame stands for a range of steps, and a script for its ops.
static bool isSameStep(const Blame &left, const Blame &right) {
  if (left.step == right.step)
    return true;
  auto isVague = [](const Blame &blame) {
    return blame.step == "transform-interpreter" || blame.step == "unknown";
  };
  if (isVague(left) || isVague(right))
    return left.step == "unknown" || right.step == "unknown" ||
           std::tie(left.place.inLowering, left.place.index) ==
               std::tie(right.place.inLowering, right.place.index);
  auto covers = [](const Blame &range, const Blame &blame) {
    return range.lastStep &&
           (blame.step == *range.lastStep ||
            std::tie(blame.place.inLowering, blame.place.index) >=
                std::tie(range.place.inLowering, range.place.index));
  };
  return covers(left, right) || covers(right, left);
}

/// The same kind of failure in the same step.
static bool isAlike(const Judgement &old, const Judgement &finding) {
  if (old.verdict != finding.verdict || !old.blame ||
      !isSameStep(*old.blame, *finding.blame))
    return false;
  // One build may name functions that another has inlined, or does not export.
  const std::vector<std::string> &frames = finding.symptom.frames;
  return old.cause == finding.cause &&
         (frames.empty() || old.symptom.frames.empty() ||
          llvm::any_of(old.symptom.frames, [&](const std::string &frame) {
            return llvm::is_contained(frames, frame);
          }));
}

/// One step can have two defects, so wrong values have to be the same too,
/// unless one cure makes the step right in both compilers.
bool Baseline::isSameDefect(const Case &theCase, const Judgement &old,
                            Inquest &inquest) {
  const Judgement &finding = inquest.getFinding();
  if (!isAlike(old, finding))
    return false;
  if (finding.verdict != Verdict::Mismatch)
    return true;
  auto getWrongValues = [](const Judgement &judgement) {
    return std::pair(
        llvm::StringRef(judgement.message).split("; ").first,
        judgement.symptom.difference.value_or(Difference()).fingerprint);
  };
  if (getWrongValues(old) == getWrongValues(finding))
    return true;
  const Treatment &treatment = inquest.draftEntry().criteria.treatment;
  return !treatment.cure.empty() &&
         Site(oracle, theCase, old).attempt(treatment).helps();
}

OnBaseline Baseline::compare(const Case &theCase, Inquest &inquest,
                             bool insists) {
  const Judgement &finding = inquest.getFinding();
  Judgement old = judge(theCase, finding);
  if (isSameDefect(theCase, old, inquest))
    return OnBaseline::Fails;
  bool hasRun = wasCompared(old.verdict) || old.verdict == Verdict::Refused;
  // It may not have come as far as the step, for a defect that is fixed now.
  if (old.verdict != Verdict::Pass &&
      !(old.blame && isSameStep(*old.blame, *finding.blame))) {
    Case rest = inquest.getSite().getTreatedRest({});
    Judgement atSite = judge(rest, finding);
    if (isSameDefect(rest, atSite, inquest))
      return OnBaseline::Fails;
  }
  if (!hasRun)
    return OnBaseline::CannotRun;
  // What a stray read does depends on the addresses of that run.
  bool mayVary = finding.flaky || isFinding(old.verdict) ||
                 finding.verdict == Verdict::CompilerCrash;
  for (unsigned tries = !insists ? 0 : mayVary ? 12 : 3; tries > 0; --tries) {
    oracle.isolateNextTrial();
    if (isSameDefect(theCase, judge(theCase, finding), inquest))
      return OnBaseline::Fails;
  }
  return OnBaseline::Passes;
}
