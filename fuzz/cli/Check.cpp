// tilefuzz check, and tilefuzz repro.

#include "fuzz/campaign/Console.h"
#include "fuzz/cli/Commands.h"
#include "fuzz/cli/Verdicts.h"
#include "fuzz/flags/Conclusion.h"
#include "oracle/support/Files.h"
#include "oracle/support/Wire.h"
#include "oracle/support/WorkerPool.h"

using namespace llvm;
using namespace tilefuzz;

namespace {

class Checker {
public:
  explicit Checker(CommandLine &line)
      : json("json", line.sub(),
             cl::desc("Print one JSON object for each function")),
        values("values", line.sub(),
               cl::desc("Also print the reference's values")),
        timing("timing", line.sub(),
               cl::desc("Also print the CPU time of each stage")),
        keep("keep", line.sub(), cl::value_desc("DIR"),
             cl::desc("Save the IR after each step, and the assembly")),
        depth(line), jobs(line), caseFlags(line) {}

  void acceptArtifacts(CommandLine &line) { caseFlags.acceptArtifacts(line); }
  CommandResult check(ArrayRef<std::string> sources);

private:
  std::string getKeepFolder(size_t index) const;
  Diagnosis examine(Triage &triage, size_t index);
  Error submit(WorkerPool &pool, size_t index);
  void printThoseReady();

  cl::opt<bool> json;
  cl::opt<bool> values;
  cl::opt<bool> timing;
  cl::opt<std::string> keep;
  DepthFlag depth;
  JobsFlag jobs;
  CaseFlags caseFlags;

  LoadedCases loaded;
  /// Verdicts are printed in the order of the cases, whichever finishes first.
  std::map<size_t, Diagnosis> ready;
  size_t printed = 0;
  uint64_t newFindings = 0;
  Summary totals{.changed = 0};
};

} // namespace

std::string Checker::getKeepFolder(size_t index) const {
  if (keep.empty() || loaded.cases.size() == 1)
    return keep;
  return keep + "/" + std::to_string(index);
}

Diagnosis Checker::examine(Triage &triage, size_t index) {
  LoadedCase &each = loaded.cases[index];
  if (each.misfit)
    return {Judgement::of(Failure::unsupported(*each.misfit))};
  JudgeOptions options;
  options.depth = depth;
  options.wantsExpected = values;
  options.keepFolder = getKeepFolder(index);
  return triage.examine(each.theCase, options);
}

Error Checker::submit(WorkerPool &pool, size_t index) {
  if (!keep.empty())
    if (Error error = createFolder(getKeepFolder(index)))
      return error;
  return pool.submit(wire::encode(index), [this,
                                           index](Expected<std::string> reply) {
    ready[index] = reply ? wire::decode<Diagnosis>(*reply)
                         : Diagnosis{Judgement::of(
                               Failure::ownFault(toString(reply.takeError())))};
    return Error::success();
  });
}

void Checker::printThoseReady() {
  for (; ready.contains(printed); ready.erase(printed++)) {
    const Diagnosis &diagnosis = ready[printed];
    const Judgement &judgement = diagnosis.judgement;
    Timing shown = timing ? Timing::Shown : Timing::Hidden;
    if (json)
      printVerdictAsJson(loaded.cases[printed], diagnosis, shown);
    else
      printVerdict(loaded.cases[printed], diagnosis, loaded.setup, shown);
    newFindings += diagnosis.isNewFinding();
    totals.add(judgement);
  }
}

CommandResult Checker::check(ArrayRef<std::string> sources) {
  Expected<unsigned> workers = jobs.resolve();
  if (!workers)
    return workers.takeError();
  if (Error error = caseFlags.load(sources).moveInto(loaded))
    return error;
  WorkerPool pool(*workers, [this]() -> WorkerPool::Handler {
    return
        [this, triage = std::make_shared<Triage>(
                   loaded.setup.oracle, loaded.setup.known)](StringRef task) {
          return wire::encode(examine(*triage, wire::decode<size_t>(task)));
        };
  });
  for (size_t next = 0; printed < loaded.cases.size(); printThoseReady()) {
    while (next < loaded.cases.size() && pool.hasIdleWorker())
      if (Error error = submit(pool, next++))
        return error;
    if (Error error = pool.wait())
      return error;
  }
  if (loaded.setup.overrides.hasUsersSteps() && totals.countCompared() > 0)
    printChanged(*totals.changed, totals.cases, errs());
  if (loaded.incomplete)
    return ExitStatus::Trouble;
  // Users chose these cases, so it says little if many of them are not
  // compared.
  if (totals.countCompared() > 0 && !totals.hasOwnFaults())
    return newFindings > 0 ? ExitStatus::NewFinding : ExitStatus::NothingNew;
  return conclude(totals, newFindings);
}

static CommandResult checkSources(CommandLine &line, Checker &checker,
                                  StringRef usage) {
  cl::list<std::string> sources(cl::Positional, line.sub(), cl::desc(usage));
  if (Error error = line.parse())
    return error;
  if (sources.empty())
    return createStringError("nothing to judge is named: expected " + usage);
  return checker.check(sources);
}

CommandResult tilefuzz::runCheck(CommandLine &line) {
  Checker checker(line);
  return checkSources(line, checker, "FILE...");
}

CommandResult tilefuzz::runRepro(CommandLine &line) {
  Checker checker(line);
  checker.acceptArtifacts(line);
  return checkSources(line, checker, "TOKEN|FOLDER|FILE|ARTIFACT");
}
