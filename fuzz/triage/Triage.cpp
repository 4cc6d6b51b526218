#include "fuzz/triage/Triage.h"

#include "oracle/compiler/Overrides.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace tilefuzz;

Diagnosis Triage::examineRest(Case &rest, JudgeOptions options) {
  // A cure may bring the trigger of another issue, and that one's cure the
  // first.
  constexpr unsigned deepest = 8;
  if (depth == deepest)
    return {};
  llvm::SaveAndRestore deeper(depth, depth + 1);
  options.keepFolder.clear();
  return screen(rest, options);
}

/// Judges the case with an issue of format 1 out of the way: with its
/// workaround, or else at the lengths at which it did not show. Absent if the
/// finding turns out not to be that issue.
std::optional<Diagnosis> Triage::setAside(const KnownIssue &issue, Case &rest,
                                          const Judgement &finding,
                                          const JudgeOptions &options) {
  if (issue.workaround.empty()) {
    std::vector<Lengths> &lengths = rest.machine.lengths;
    size_t dropped = std::erase_if(lengths, [&](Lengths each) {
      return llvm::is_contained(finding.symptom.lengths, each);
    });
    return dropped == 0 || lengths.empty() ? Diagnosis()
                                           : examineRest(rest, options);
  }
  if (!issue.workAround(rest))
    return std::nullopt;
  Diagnosis other = examineRest(rest, options);
  const Judgement &after = other.judgement;
  bool isUnchanged = after.verdict == finding.verdict && after.blame &&
                     after.blame->step == finding.blame->step &&
                     getSymptomText(after) == getSymptomText(finding) &&
                     after.symptom.lengths == finding.symptom.lengths;
  if (isUnchanged || (!after.hasRightCode() && !isFinding(after.verdict)))
    return std::nullopt;
  return other;
}

double Triage::getSeconds() {
  return llvm::sum_of(oracle.getSeconds()) +
         (baseline ? llvm::sum_of(baseline->getOracle().getSeconds()) : 0);
}

std::optional<OnBaseline> Triage::compare(const Case &theCase, Inquest &inquest,
                                          bool insists) {
  if (!baseline)
    return std::nullopt;
  return baseline->compare(theCase, inquest, insists);
}

/// A regression may hide behind an old defect. A cure gives the blamed step
/// another chance, but may take away what the later steps would get wrong.
Diagnosis Triage::lookBehindOld(Case &theCase, Inquest &inquest, Diagnosis old,
                                const JudgeOptions &options) {
  std::vector<Case> rests;
  const Treatment &treatment = old.draft->criteria.treatment;
  if (!treatment.cure.empty())
    rests.push_back(inquest.getSite().getTreatedRest(treatment));
  if (std::optional<Case> rest = inquest.getSite().getRestWithoutStep())
    rests.push_back(std::move(*rest));
  for (Case &rest : rests) {
    Diagnosis other = examineRest(rest, options);
    bool isRegression = other.isNewFinding() &&
                        other.baseline == OnBaseline::Passes &&
                        (!other.judgement.coverage.hasCompiledReference ||
                         old.judgement.coverage.hasCompiledReference);
    if (!isRegression && other.judgement.verdict != Verdict::OwnFault)
      continue;
    theCase = std::move(rest);
    other.judgement.coverage = old.judgement.coverage;
    other.hiddenBy = old.getDefect();
    return other;
  }
  return old;
}

Diagnosis Triage::diagnose(Case &theCase, Judgement judgement,
                           const JudgeOptions &options) {
  if (!isFinding(judgement.verdict) || !judgement.blame)
    return {std::move(judgement)};
  Inquest inquest(oracle, theCase, std::move(judgement), options.findsRewrite);
  if (!mayReduce)
    inquest.distrustCures();
  Match match = inquest.findByCriteria(known);
  std::optional<Case> rest;
  std::optional<Diagnosis> other;
  if (!match.treatments.empty()) {
    rest = inquest.getSite().getTreatedRest(match.treatments);
    other = examineRest(*rest, options);
    // A cure may leave a program undefined, which only the interpreter can
    // tell.
    if (other->judgement.coverage.hasCompiledReference &&
        !inquest.getFinding().coverage.hasCompiledReference)
      other->judgement.verdict = Verdict::Unsupported;
  }
  for (auto issue = known.begin(); !match.issue && issue != known.end();
       ++issue) {
    if (!inquest.hasSignature(*issue))
      continue;
    rest = theCase.clone();
    other = setAside(*issue, *rest, inquest.getFinding(), options);
    if (other)
      match.issue = &*issue;
  }
  if (!match.issue) {
    KnownIssue draft = inquest.draftEntry();
    Diagnosis unlisted{inquest.getFinding(), std::nullopt, std::move(draft)};
    unlisted.baseline = compare(theCase, inquest, options.confirmsFindings);
    return unlisted.isOld()
               ? lookBehindOld(theCase, inquest, std::move(unlisted), options)
               : unlisted;
  }

  // Where there is no cured program to run, the later steps still get their
  // turn.
  bool isCured = !match.treatments.empty() || !match.issue->workaround.empty();
  if (!other || !(isCured || other->isNewFinding()) ||
      other->judgement.verdict == Verdict::InvalidCase ||
      other->judgement.verdict == Verdict::Unsupported) {
    rest = inquest.getSite().getRestWithoutStep();
    if (rest && rest->schedule->empty() && !baseline)
      rest.reset();
    other = rest ? examineRest(*rest, options) : Diagnosis();
    // What the lowering makes of IR that lacks a step is another case.
    if (const std::optional<Blame> &blame = other->judgement.blame;
        blame && (blame->place.inLowering || blame->isInLlvm()) &&
        other->baseline != OnBaseline::Passes)
      other.reset();
  }
  if (!rest || !other ||
      !(other->isNewFinding() || other->judgement.verdict == Verdict::OwnFault))
    return {.judgement = inquest.getFinding(),
            .known = match.issue->id,
            .baseline = compare(theCase, inquest, /*insists=*/false)};
  theCase = std::move(*rest);
  other->judgement.coverage = inquest.getFinding().coverage;
  other->hiddenBy = match.issue->id;
  return *other;
}

Diagnosis Triage::examine(Case &theCase, const JudgeOptions &options) {
  completeCase(theCase);
  // A known hang is not waited out.
  JudgeOptions later = options;
  later.confirmsHangs = false;
  Judgement judgement = oracle.judge(theCase, later);
  if (options.depth == Depth::Auto)
    later.depth = judgement.coverage.depth;
  Diagnosis diagnosis = diagnose(theCase, judgement, later);
  if (judgement.verdict != Verdict::Timeout || !diagnosis.isNewFinding() ||
      diagnosis.hiddenBy || !options.confirm)
    return diagnosis;
  Judgement confirmed = oracle.confirmHang(theCase, judgement, options);
  if (confirmed.getBucket() != judgement.getBucket())
    return diagnose(theCase, std::move(confirmed), later);
  diagnosis.judgement.message = confirmed.message;
  return diagnosis;
}

Diagnosis Triage::screen(Case &theCase, JudgeOptions options) {
  options.confirmsFindings = options.findsRewrite = false;
  Diagnosis first = examine(theCase, options);
  if (!first.isNewFinding() || first.hiddenBy || !options.confirm ||
      first.judgement.verdict == Verdict::Timeout ||
      confirmed.contains(first.getDefect()))
    return first;
  options.confirmsFindings = options.findsRewrite = true;
  options.depth = Depth::Run;
  Diagnosis second = examine(theCase, options);
  if (!isFinding(second.judgement.verdict)) {
    // Less is asked of a known issue whose failure cannot be repeated.
    first.judgement.flaky = true;
    return diagnose(theCase, std::move(first.judgement), options);
  }
  if (second.isNewFinding() && !second.judgement.flaky)
    confirmed.insert(second.getDefect());
  return second;
}

/// Without a look at the rest of the case, or at entries of format 1.
Diagnosis Triage::identify(const Case &theCase, const Judgement &finding) {
  Inquest inquest(oracle, theCase, finding, /*hasRewrite=*/true);
  if (const KnownIssue *issue = inquest.findByCriteria(known).issue)
    return {finding, issue->id};
  return {.judgement = finding,
          .draft = inquest.draftEntry(),
          .baseline = compare(theCase, inquest, /*insists=*/false)};
}

/// Whether a reduced case is still of the defect of `failing`.
bool Triage::isSameDefect(const Case &failing, const Diagnosis &before,
                          const Diagnosis &after) {
  if (before.isNewFinding() && after.isOld())
    return false;
  if (before.getDefect() == after.getDefect())
    return true;
  if (before.known)
    return findKnownIssue(known, *before.known)->criteria.empty();
  // A cure can help by chance, on a part of the program that the defect does
  // not need. The reduced case then has no cure, or one that helps both.
  const Treatment &treatment =
      (after.known ? *findKnownIssue(known, *after.known) : *after.draft)
          .criteria.treatment;
  if (before.draft->criteria.treatment.cure.empty() ||
      before.judgement.blame->fold != after.judgement.blame->fold)
    return false;
  return treatment.cure.empty() ||
         (!after.known &&
          Site(oracle, failing, before.judgement).attempt(treatment).helps());
}

Reduction Triage::reduceWithin(const Case &failing, Diagnosis &diagnosis,
                               double seconds, ReduceOptions options) {
  options.shouldStop = [deadline = getWallSeconds() + seconds,
                        other = std::move(options.shouldStop)] {
    return getWallSeconds() > deadline || (other && other());
  };
  if (diagnosis.hiddenBy)
    options.derivation.reset();
  Judge judge = [&](const Case &candidate, const JudgeOptions &judgeOptions) {
    return oracle.judge(candidate, judgeOptions);
  };
  // Telling the defect of each candidate is dear, and seldom needed.
  Reduction reduction = reduce(failing, diagnosis.judgement, judge, options);
  if (!reduction.finished)
    return reduction;
  Diagnosis after = identify(reduction.smallest, reduction.judgement);
  if (!isSameDefect(failing, diagnosis, after)) {
    options.accepts = [&](const Case &candidate, const Judgement &finding) {
      Diagnosis other = identify(candidate, finding);
      return other.getDefect() == diagnosis.getDefect() &&
             other.isOld() == diagnosis.isOld();
    };
    reduction = reduce(failing, diagnosis.judgement, judge, options);
  } else if (!diagnosis.known) {
    diagnosis.known = after.known;
    diagnosis.draft = after.draft;
  }
  if (!reduction.finished || diagnosis.known)
    return reduction;

  // Shrinking the choices can get further than the proof that was tried.
  std::string signature =
      completeSignature(reduction.judgement.getBucket(), reduction.traits);
  for (const KnownIssue &issue : known)
    if (issue.admits(reduction.judgement) && issue.isProvenBy(signature))
      diagnosis.known = issue.id;
  if (diagnosis.known)
    diagnosis.draft.reset();
  else if (diagnosis.needsTraits())
    diagnosis.draft->criteria.traits.emplace(reduction.traits.begin(),
                                             reduction.traits.end());
  return reduction;
}
