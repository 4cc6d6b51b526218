// Proves that a finding is a known issue.

#include "fuzz/triage/Inquest.h"

#include "fuzz/identity/Triggers.h"
#include "fuzz/reduce/Reduce.h"
#include "oracle/compiler/Crash.h"
#include "oracle/runner/IllegalInstruction.h"

using namespace tilefuzz;

Site &Inquest::getSite() {
  if (!site)
    site.emplace(oracle, theCase, finding);
  return *site;
}

void Inquest::findRewrite() {
  if (!std::exchange(hasRewrite, true))
    finding.blame = oracle.findRewrite(theCase, finding);
}

/// The limit is in CPU time, so that a busy machine proves the same issues.
static Reduction reduceForProof(Oracle &oracle, const Case &theCase,
                                const Judgement &finding,
                                ReduceOptions options = {}) {
  double seconds = 0;
  options.keepsPoint = false;
  options.shouldStop = [&, isDone = std::move(options.shouldStop)] {
    return seconds > defaultReduceSeconds || (isDone && isDone());
  };
  return reduce(
      theCase, finding,
      [&](const Case &candidate, const JudgeOptions &judgeOptions) {
        Judgement judgement = oracle.judge(candidate, judgeOptions);
        seconds += judgement.verdict == Verdict::Timeout
                       ? oracle.getOptions().timeout
                       : llvm::sum_of(judgement.seconds);
        return judgement;
      },
      options);
}

/// Whether the bucket has a verifier's complaint or an instruction's name,
/// which says as much of the defect as reducing the case would.
static bool namesTheDefect(const Judgement &finding) {
  return finding.verdict == Verdict::InvalidIr ||
         isModeViolation(finding.cause) || isBadMachineCode(finding.cause);
}

bool Inquest::hasSignature(const KnownIssue &issue) {
  if (!issue.criteria.empty() || !issue.mayAdmit(finding))
    return false;
  if (!issue.signatures.empty() || !issue.pattern.empty())
    findRewrite();
  if (!issue.admits(finding))
    return false;
  Traits traits = getTraits(theCase, finding);
  auto matchesWith = [&](const std::string &bucket, llvm::StringRef signature) {
    auto reducesTo = [&](llvm::StringRef whole) {
      if (!reducedTraits && !finding.flaky)
        reducedTraits = reduceForProof(oracle, theCase, finding).traits;
      return reducedTraits &&
             completeSignature(bucket, *reducedTraits) == whole;
    };
    if (signature == bucket)
      return namesTheDefect(finding) || traits.empty() || reducesTo(bucket);
    // Reduction only takes traits away.
    llvm::StringRef wanted = signature;
    return wanted.consume_front(bucket + " | ") &&
           llvm::all_of(llvm::split(wanted, ' '),
                        [&](llvm::StringRef trait) {
                          return traits.contains(trait.str());
                        }) &&
           reducesTo(signature);
  };
  for (const std::string &bucket : finding.getBuckets())
    for (llvm::StringRef signature : issue.signatures)
      if (matchesWith(bucket, signature))
        return true;
  return issue.signatures.empty();
}

/// What can be told without trying a cure.
bool Inquest::isCandidate(const Criteria &criteria) {
  if (criteria.empty() || !criteria.allowsSymptom(finding))
    return false;
  const Blame &blame = *finding.blame;
  // A failure that does not recur cannot be traced to one op of its script.
  auto isInScript = [&](llvm::StringRef step) {
    return finding.flaky && blame.step == "transform-interpreter" &&
           llvm::StringRef(getSite().getStepText()).contains(step);
  };
  // A pass of the optimizer may only have made the code that the backend gets
  // wrong. A symptom tells if so.
  bool mayBeExposed =
      blame.inOptimizer && finding.symptom.stage == Stage::Execution &&
      !criteria.symptoms.empty() && criteria.allowsStep(backendStep);
  if (!criteria.allowsStep(blame.step) && !mayBeExposed &&
      llvm::none_of(criteria.steps, isInScript))
    return false;
  // Nothing that the backend does is a pattern or a folder.
  if ((!criteria.patterns.empty() || !criteria.fold.empty()) &&
      (blame.isInLlvm() || blame.lastStep ||
       (hasRewrite && !criteria.allowsRewrite(blame))))
    return false;
  const std::string &trigger = criteria.treatment.trigger;
  return (criteria.options.empty() ||
          llvm::any_of(criteria.options,
                       [&](llvm::StringRef option) {
                         return llvm::StringRef(getSite().getStepText())
                             .contains(option);
                       })) &&
         (trigger.empty() ||
          !findTriggers(getSite().getProgram(), trigger).empty());
}

bool Inquest::hasRewriteOf(const Criteria &criteria) {
  if (!criteria.patterns.empty() || !criteria.fold.empty())
    findRewrite();
  return criteria.allowsRewrite(*finding.blame);
}

/// Whether the finding is the defect of an entry that has no cure.
bool Inquest::isWithoutCure(const Criteria &criteria) {
  if (!hasRewriteOf(criteria))
    return false;
  if (criteria.defect.empty())
    return true;
  if (draftEntry().id != criteria.defect)
    return false;
  if (!criteria.traits)
    return true;
  Traits traits = getTraits(theCase, finding);
  if (!criteria.traits->empty() || traits.empty() || finding.flaky)
    return llvm::all_of(*criteria.traits, [&](const std::string &trait) {
      return traits.contains(trait);
    });
  // Any case has no traits to begin with, so this one must need none.
  findRewrite();
  ReduceOptions options{
      [&] { return traits.empty(); },
      [&](const Case &smaller) { traits = getTraits(smaller, finding); }};
  reduceForProof(oracle, theCase, finding, options);
  return traits.empty();
}

/// Whether the cure sets the entry's own pattern or folder right, and leaves
/// another of the same step wrong.
bool Inquest::movesTheBlame(const Criteria &criteria) {
  if ((criteria.patterns.empty() && criteria.fold.empty()) ||
      finding.verdict == Verdict::Timeout || !hasRewriteOf(criteria))
    return false;
  std::optional<Blame> blame =
      oracle
          .judge(getSite().getTreatedRest(criteria.treatment),
                 {.confirm = false})
          .blame;
  return blame && (blame->pattern || blame->fold) &&
         !criteria.allowsRewrite(*blame);
}

Match Inquest::tryCures(llvm::ArrayRef<Way> ways, std::vector<Way> &undecided) {
  std::vector<Way> tried;
  for (Way way : ways) {
    const Criteria &criteria = *way.criteria;
    if (criteria.treatment.cure.empty() || !isCandidate(criteria))
      continue;
    CureTrial trial = getSite().attempt(criteria.treatment);
    // What the step does wrong once the symptom is gone is another defect.
    bool helps = trial.helps() || (trial.outcome == CureTrial::Outcome::Wrong &&
                                   !criteria.symptoms.empty() &&
                                   !criteria.allowsSymptom(trial.failure));
    if (helps && hasRewriteOf(criteria))
      return {way.issue, {criteria.treatment}};
    if (trial.outcome == CureTrial::Outcome::Undecided)
      undecided.push_back(way);
    else if (trial.outcome == CureTrial::Outcome::Wrong)
      tried.push_back(way);
  }

  for (Way way : tried)
    if (movesTheBlame(*way.criteria))
      return {way.issue, {way.criteria->treatment}};

  auto getTreatments = [](llvm::ArrayRef<Way> some) {
    std::vector<Treatment> treatments;
    for (Way way : some)
      treatments.push_back(way.criteria->treatment);
    return treatments;
  };
  if (tried.size() < 2 || !getSite().attempt(getTreatments(tried)).helps())
    return {};
  for (size_t index = tried.size(); index-- > 0 && tried.size() > 2;) {
    std::vector<Way> fewer = tried;
    fewer.erase(fewer.begin() + index);
    if (getSite().attempt(getTreatments(fewer)).helps())
      tried = std::move(fewer);
  }
  // Only one of the defects is blamed. The rest of the case shows the others.
  std::erase_if(tried, [&](Way way) { return !hasRewriteOf(*way.criteria); });
  if (tried.empty())
    return {};
  return {tried.front().issue, getTreatments(tried)};
}

Match Inquest::findByCriteria(const KnownIssues &known) {
  std::vector<Way> ways;
  for (const KnownIssue &issue : known) {
    ways.push_back({&issue, &issue.criteria});
    for (const Criteria &other : issue.also)
      ways.push_back({&issue, &other});
  }
  std::vector<Way> undecided;
  if (Match match = tryCures(ways, undecided); match.issue)
    return match;
  for (auto [issue, criteria] : ways)
    if (criteria->treatment.cure.empty() && isCandidate(*criteria) &&
        isWithoutCure(*criteria))
      return {issue};
  std::erase_if(undecided,
                [&](Way way) { return !hasRewriteOf(*way.criteria); });
  if (undecided.empty() || finding.flaky || finding.verdict == Verdict::Timeout)
    return {};
  findRewrite();
  Reduction reduction = reduceForProof(oracle, theCase, finding);
  std::vector<Way> stillUndecided;
  return {Inquest(oracle, reduction.smallest, reduction.judgement, true)
              .tryCures(undecided, stillUndecided)
              .issue};
}
