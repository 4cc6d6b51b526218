#include "fuzz/results/EarlierFindings.h"

#include "fuzz/results/Summary.h"

using namespace llvm;
using namespace tilefuzz;

/// For a finding of release 0.1.0, which has only its signature.
static KnownIssue makeOldEntry(const Finding &finding,
                               const KnownIssues &shipped) {
  if (const KnownIssue *issue =
          findKnownIssue(shipped, finding.known.value_or("")))
    return *issue;
  KnownIssue issue{.id = finding.known.value_or(finding.id),
                   .reason = finding.example.message};
  if (finding.example.reduced) {
    issue.signatures = {finding.getSignature()};
    return issue;
  }
  // It stood for its whole bucket.
  const Blame &blame = finding.blame;
  StringRef symptom = StringRef(finding.bucket).split(blame.step).second;
  if (blame.pattern) {
    issue.criteria.patterns = {*blame.pattern};
    symptom = symptom.split(*blame.pattern).second;
  }
  issue.criteria.steps = {blame.step};
  issue.criteria.verdicts = {getName(finding.verdict).str()};
  if (symptom.consume_front(" | "))
    issue.criteria.symptoms = {symptom.str()};
  return issue;
}

Error tilefuzz::addEarlierFindings(StringRef folder, const KnownIssues &shipped,
                                   KnownIssues &issues) {
  Expected<Summary> summary = readSummary(folder);
  if (!summary)
    return summary.takeError();
  for (const Finding &finding : summary->findings) {
    KnownIssues entries;
    if (finding.defect.entry.empty())
      entries = {makeOldEntry(finding, shipped)};
    else if (Error error = parseKnownIssues(finding.defect.entry,
                                            (folder + "/summary.json").str(),
                                            anyVersion, anyVersion, entries))
      return error;
    for (KnownIssue &entry : entries) {
      entry.reproducer =
          (folder + "/findings/" + finding.id +
           (finding.example.reduced ? "/reduced.mlir" : "/case.mlir"))
              .str();
      if (!findKnownIssue(issues, entry.id))
        issues.push_back(std::move(entry));
    }
  }
  return Error::success();
}
