#include "fuzz/findings/Triage.h"

#include "fuzz/findings/Signature.h"
#include "oracle/execute/IllegalInstruction.h"

using namespace tilefuzz;

Reduction Triage::reduceWithin(const Case &failing, const Judgement &finding,
                               double seconds, ReduceOptions options) {
  options.shouldStop = [deadline = getWallSeconds() + seconds,
                        other = std::move(options.shouldStop)] {
    return getWallSeconds() > deadline || (other && other());
  };
  return reduce(
      failing, finding,
      [&](const Case &candidate, const JudgeOptions &judgeOptions) {
        return oracle.judge(candidate, judgeOptions);
      },
      options);
}

/// Whether the bucket has a verifier's complaint or an instruction's name,
/// which says as much of the defect as reducing the case would.
static bool namesTheDefect(const Judgement &finding) {
  return finding.verdict == Verdict::InvalidIr ||
         llvm::StringRef(finding.cause).starts_with(streamingViolationCause);
}

bool Triage::hasSignature(const KnownIssue &issue, const Case &theCase,
                          const Judgement &finding) {
  std::string bucket = finding.getBucket();
  Traits traits = getTraits(theCase, finding);
  if (issue.signature.empty() || (issue.signature == bucket &&
                                  (namesTheDefect(finding) || traits.empty())))
    return true;
  // Reduction only takes traits away.
  llvm::StringRef wanted =
      llvm::StringRef(issue.signature).substr(bucket.size() + 3);
  for (llvm::StringRef trait : llvm::split(wanted, ' '))
    if (!trait.empty() && !traits.contains(trait.str()))
      return false;

  // The limit is in CPU time, so that a busy machine proves the same issues.
  double seconds = 0;
  Reduction reduction =
      reduce(theCase, finding,
             [&](const Case &candidate, const JudgeOptions &options) {
               Judgement judgement = oracle.judge(candidate, options);
               seconds += judgement.verdict == Verdict::Timeout
                              ? setup.oracle.timeout
                              : llvm::sum_of(judgement.seconds);
               return judgement;
             },
             {[&] { return seconds > defaultReduceSeconds; }});
  return completeSignature(
             bucket, getTraits(reduction.smallest, reduction.judgement)) ==
         issue.signature;
}

/// The case with `issue` out of the way, if there is one: with its workaround,
/// or else at the lengths at which it did not show.
static std::optional<Case> setAside(const KnownIssue &issue,
                                    const Case &theCase,
                                    const Judgement &finding) {
  Case rest = theCase.clone();
  if (!issue.workaround.empty())
    return issue.workAround(rest) ? std::optional(std::move(rest))
                                  : std::nullopt;
  std::vector<Lengths> &lengths = rest.machine.lengths;
  size_t dropped = std::erase_if(lengths, [&](Lengths each) {
    return llvm::is_contained(finding.symptom.lengths, each);
  });
  if (dropped == 0 || lengths.empty())
    return std::nullopt;
  return rest;
}

Diagnosis Triage::examine(Case &theCase, const JudgeOptions &options) {
  completeCase(theCase);
  Diagnosis diagnosis{oracle.judge(theCase, options)};
  const Judgement &finding = diagnosis.judgement;
  if (!isFinding(finding.verdict) || finding.flaky)
    return diagnosis;

  for (const KnownIssue &issue : setup.known) {
    if (!issue.admits(finding) || !hasSignature(issue, theCase, finding))
      continue;
    std::optional<Case> rest = setAside(issue, theCase, finding);
    if (!rest && !issue.workaround.empty())
      continue;
    JudgeOptions again = options;
    again.keepFolder.clear();
    Diagnosis other = rest ? examine(*rest, again) : Diagnosis{};
    bool isCure = other.judgement.getBucket() != finding.getBucket() ||
                  other.judgement.symptom.lengths != finding.symptom.lengths;
    if (!isCure)
      continue;
    if (other.isNewFinding()) {
      theCase = std::move(*rest);
      return other;
    }
    if (other.judgement.verdict == Verdict::Pass || other.known ||
        issue.workaround.empty()) {
      diagnosis.known = issue.id;
      break;
    }
  }
  return diagnosis;
}
