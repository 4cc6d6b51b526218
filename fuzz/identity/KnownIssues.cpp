#include "fuzz/identity/KnownIssues.h"

#include "fuzz/identity/Families.h"
#include "oracle/case/Pipelines.h"

#include "llvm/ADT/StringExtras.h"

using namespace tilefuzz;
using llvm::ArrayRef;
using llvm::StringRef;

std::string tilefuzz::getSymptomText(const Judgement &finding) {
  std::vector<std::string> parts{finding.cause};
  llvm::append_range(parts, finding.symptom.frames);
  return llvm::join(parts, " | ");
}

static bool holdsAny(StringRef text, ArrayRef<std::string> parts) {
  return parts.empty() || llvm::any_of(parts, [&](StringRef part) {
           return text.contains(part);
         });
}

bool Criteria::empty() const {
  return steps.empty() && options.empty() && patterns.empty() && fold.empty() &&
         verdicts.empty() && symptoms.empty() && treatment.trigger.empty() &&
         treatment.cure.empty() && defect.empty() && !traits;
}

bool Criteria::allowsStep(StringRef step) const {
  return steps.empty() || llvm::is_contained(steps, step) ||
         llvm::is_contained(steps, findFamily(step).value_or(step));
}

bool Criteria::allowsSymptom(const Judgement &finding) const {
  return (verdicts.empty() ||
          llvm::is_contained(verdicts, getName(finding.verdict))) &&
         holdsAny(getSymptomText(finding), symptoms);
}

bool Criteria::allowsRewrite(const Blame &blame) const {
  auto isNamed = [&](StringRef pattern) { return holdsAny(pattern, patterns); };
  // A folder's fault is not that of the pattern that it happened to follow.
  return (fold.empty() || fold == blame.fold) &&
         (patterns.empty() ||
          (!blame.fold &&
           (blame.pattern ? isNamed(*blame.pattern)
                          : llvm::any_of(blame.suspectPatterns, isNamed))));
}

/// The verdict and the step, with which a bucket starts.
static StringRef getBucketStart(StringRef bucket) {
  return bucket.take_front(bucket.find(" | ", bucket.find(" | ") + 1));
}

/// Lists of format 1 know a finding by the step that its signature has.
static bool hasStep(const Judgement &finding, StringRef step) {
  return step.empty() || step == finding.blame->step ||
         llvm::any_of(finding.getBuckets(), [&](StringRef bucket) {
           return getBucketStart(bucket).split(" | ").second == step;
         });
}

bool KnownIssue::mayAdmit(const Judgement &finding) const {
  auto startsSignature = [&](StringRef bucket) {
    return llvm::any_of(signatures, [&](StringRef signature) {
      return signature.starts_with(getBucketStart(bucket));
    });
  };
  return finding.blame && hasStep(finding, step) &&
         (signatures.empty() ||
          llvm::any_of(finding.getBuckets(), startsSignature));
}

bool KnownIssue::admits(const Judgement &finding) const {
  auto hasSignature = [&](const std::string &bucket) {
    return llvm::any_of(signatures, [&](StringRef signature) {
      return signature == bucket || signature.starts_with(bucket + " | ");
    });
  };
  return criteria.empty() && mayAdmit(finding) &&
         (pattern.empty() || pattern == finding.blame->pattern) &&
         (signatures.empty() ||
          llvm::any_of(finding.getBuckets(), hasSignature));
}

bool KnownIssue::isProvenBy(StringRef signature) const {
  return workaround.empty() && llvm::is_contained(signatures, signature);
}

bool KnownIssue::workAround(Case &theCase) const {
  bool changed = false;
  std::vector<std::string> &flags = theCase.machine.backendFlags;
  for (const std::string &flag : workaround.backendFlags) {
    if (!llvm::is_contained(flags, flag)) {
      flags.push_back(flag);
      changed = true;
    }
  }
  std::optional<Schedule> steps = llvm::expectedToOptional(
      splitSteps(theCase.schedule.value_or(Schedule{})));
  if (steps && std::erase_if(*steps, [&](const Step &each) {
        return llvm::is_contained(workaround.skip, getStepName(each));
      })) {
    theCase.schedule = std::move(steps);
    changed = true;
  }
  if (changed)
    theCase.origin.workarounds.push_back(id);
  return changed;
}

const KnownIssue *tilefuzz::findKnownIssue(const KnownIssues &issues,
                                           StringRef id) {
  auto found = llvm::find_if(
      issues, [&](const KnownIssue &issue) { return issue.id == id; });
  return found == issues.end() ? nullptr : &*found;
}
