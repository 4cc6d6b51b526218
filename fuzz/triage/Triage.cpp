#include "fuzz/triage/Triage.h"

#include "fuzz/identity/Signature.h"
#include "oracle/runner/IllegalInstruction.h"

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

/// `getWhole` reduces the case, so it is called only if it may settle this.
static bool hasSignature(const KnownIssue &issue, const Case &theCase,
                         const Judgement &finding,
                         llvm::function_ref<std::string()> getWhole) {
  std::string bucket = finding.getBucket();
  Traits traits = getTraits(theCase, finding);
  auto matches = [&](llvm::StringRef signature) {
    if (signature == bucket)
      return namesTheDefect(finding) || traits.empty() || getWhole() == bucket;
    // Reduction only takes traits away.
    llvm::StringRef wanted = signature;
    return wanted.consume_front(bucket + " | ") &&
           llvm::all_of(llvm::split(wanted, ' '),
                        [&](llvm::StringRef trait) {
                          return traits.contains(trait.str());
                        }) &&
           getWhole() == signature;
  };
  return issue.signatures.empty() || llvm::any_of(issue.signatures, matches);
}

std::string Triage::findWholeSignature(const Case &theCase,
                                       const Judgement &finding) {
  // The limit is in CPU time, so that a busy machine proves the same issues.
  double seconds = 0;
  Reduction reduction =
      reduce(theCase, finding,
             [&](const Case &candidate, const JudgeOptions &options) {
               Judgement judgement = oracle.judge(candidate, options);
               seconds += judgement.verdict == Verdict::Timeout
                              ? oracle.getOptions().timeout
                              : llvm::sum_of(judgement.seconds);
               return judgement;
             },
             {[&] { return seconds > defaultReduceSeconds; }});
  return completeSignature(finding.getBucket(),
                           getTraits(reduction.smallest, reduction.judgement));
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

  std::string whole;
  auto getWhole = [&] {
    if (whole.empty())
      whole = findWholeSignature(theCase, finding);
    return whole;
  };
  for (const KnownIssue &issue : known) {
    if (!issue.admits(finding) ||
        !hasSignature(issue, theCase, finding, getWhole))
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
