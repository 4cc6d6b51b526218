// tilefuzz known.

#include "fuzz/cli/CaseFlags.h"
#include "fuzz/cli/Commands.h"
#include "fuzz/results/EarlierFindings.h"
#include "fuzz/triage/Triage.h"
#include "oracle/support/Installation.h"
#include "oracle/support/Text.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace tilefuzz;

namespace {

struct Standing {
  /// "fails", "fixed", "changed", "erratic", "not-judged" or "no-reproducer".
  StringRef status;
  std::string detail;
};

} // namespace

/// Whatever versions the entries are for: a newer compiler is what fixes them.
static Expected<KnownIssues> readEntries(ArrayRef<std::string> sources) {
  KnownIssues shipped;
  for (StringRef name : {"known-issues.yaml", "upstream-issues.yaml"})
    if (Error error =
            readKnownIssues(getInstalledPath("share/tilefuzz/" + name),
                            anyVersion, anyVersion, shipped))
      return error;
  if (sources.empty())
    return shipped;
  KnownIssues issues;
  for (const std::string &source : sources)
    if (Error error =
            sys::fs::is_directory(source)
                ? addEarlierFindings(source, shipped, issues)
                : readKnownIssues(source, anyVersion, anyVersion, issues))
      return error;
  return issues;
}

static Standing replayReproducer(const KnownIssue &issue, LoadedCases &loaded,
                                 KnownIssues &alone, Triage &triage) {
  if (issue.reproducer.empty())
    return {"no-reproducer"};
  alone = {issue};
  Standing standing{"not-judged", "the reproducer cannot be read"};
  for (LoadedCase &each : loaded.cases) {
    if (each.source != issue.reproducer)
      continue;
    Case theCase = each.theCase.clone();
    Diagnosis diagnosis = triage.screen(theCase);
    const Judgement &judgement = diagnosis.judgement;
    if (diagnosis.known || diagnosis.hiddenBy)
      return {"fails"};
    standing = {isFinding(judgement.verdict) ? "changed" : "not-judged",
                getName(judgement.verdict).str() + ": " + judgement.message};
    // To decline what it cannot do right is a fix too.
    if (judgement.verdict == Verdict::Pass ||
        judgement.verdict == Verdict::Refused)
      standing = {"fixed", judgement.message};
    if (issue.erratic && standing.status != "not-judged")
      standing = {"erratic", "this time: " + getName(judgement.verdict).str()};
  }
  return standing;
}

CommandResult tilefuzz::runKnown(CommandLine &line) {
  cl::list<std::string> sources(cl::Positional, line.sub(),
                                cl::desc("[FILE|FOLDER...]"));
  cl::opt<bool> asJson("json", line.sub(),
                       cl::desc("Print one JSON object for each entry"));
  CaseFlags caseFlags(line);
  if (Error error = line.parse())
    return error;
  Expected<KnownIssues> issues = readEntries(sources);
  if (!issues)
    return issues.takeError();
  std::set<std::string> reproducers;
  for (const KnownIssue &issue : *issues)
    if (!issue.reproducer.empty())
      reproducers.insert(issue.reproducer);
  if (reproducers.empty())
    return createStringError("no entry has a 'reproducer' to replay");
  Expected<LoadedCases> loaded =
      caseFlags.load(std::vector(reproducers.begin(), reproducers.end()));
  if (!loaded)
    return loaded.takeError();

  KnownIssues alone;
  Triage triage(loaded->setup.oracle, alone);
  std::map<StringRef, uint64_t> counts;
  for (const KnownIssue &issue : *issues) {
    auto [status, detail] = replayReproducer(issue, *loaded, alone, triage);
    ++counts[status];
    if (asJson)
      outs() << json::Value(json::Object{{"id", issue.id},
                                         {"status", status},
                                         {"message", toOneLine(detail)}});
    else
      outs() << issue.id << ": " << status << (detail.empty() ? "" : "; ")
             << toOneLine(detail);
    outs() << "\n";
    outs().flush();
  }
  errs() << counts["fails"] << " of " << countOf(issues->size(), "known issue")
         << " still fail; " << counts["fixed"]
         << " can be taken off the list\n";
  if (counts["not-judged"] > 0)
    return ExitStatus::Trouble;
  return counts["changed"] > 0 ? ExitStatus::NewFinding
                               : ExitStatus::NothingNew;
}
