#include "fuzz/campaign/Campaign.h"

#include "fuzz/campaign/Console.h"
#include "fuzz/campaign/Ledger.h"
#include "fuzz/export/Export.h"
#include "fuzz/report/Reports.h"
#include "fuzz/support/Text.h"
#include "fuzz/support/WorkerPool.h"
#include "oracle/process/Wire.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr double saveInterval = 2;
/// What is in hand when the time is up gets this long to finish.
static constexpr double graceSeconds = 5;

static Expected<std::string> hashCompiler(const Setup &setup) {
  // The emulator is left out: a case is the same under any.
  std::string description;
  for (const auto &[program, version] : setup.versions)
    if (program != "qemu")
      description += version + " ";
  std::vector<std::string> files = setup.passPlugins;
  append_range(files, setup.dialectPlugins);
  if (!setup.oracle.tools.opt.path.empty())
    files.push_back(setup.oracle.tools.opt.path);
  for (const std::string &file : files) {
    Expected<std::string> contents = readFile(file);
    if (!contents)
      return contents.takeError();
    description += getShortHash(*contents);
  }
  for (const KnownIssue &issue : setup.known)
    description += " " + issue.id;
  return getShortHash(description);
}

static std::optional<std::string> findDifference(const Summary &earlier,
                                                 const Summary &wanted) {
  if (earlier.merged)
    return "it was merged from others";
  if (earlier.identity.seed != wanted.identity.seed)
    return "its seed is " + std::to_string(earlier.identity.seed);
  if (earlier.identity.recipe != wanted.identity.recipe)
    return "it has other generators, passes or lengths";
  if (earlier.identity.compiler != wanted.identity.compiler)
    return "it has another LLVM or --opt, other plugins or other known issues";
  if (earlier.shards != wanted.shards)
    return "it is another shard";
  return std::nullopt;
}

Expected<Summary> tilefuzz::beginSummary(const Setup &setup,
                                         const CampaignOptions &options,
                                         const Folder &folder) {
  Summary summary;
  summary.identity = {options.seed, options.recipe.getName()};
  summary.shards = {options.shard};
  if (Error error = hashCompiler(setup).moveInto(summary.identity.compiler))
    return error;
  if (const std::optional<Summary> &earlier = folder.getEarlierSummary()) {
    if (std::optional<std::string> difference =
            findDifference(*earlier, summary))
      return createStringError("'" + folder.getPath() +
                               "' holds another campaign (" + *difference +
                               "); choose another folder with --out");
    summary = *earlier;
  }
  summary.plannedCases = options.cases;
  summary.versions = setup.versions;
  summary.complete = false;
  return summary;
}

namespace {

class Supervisor {
public:
  Supervisor(const Setup &setup, const CampaignOptions &options,
             const Folder &folder, Summary initial)
      : setup(setup), options(options), folder(folder),
        start(getWallSeconds() - initial.seconds), position(initial.done.below),
        earlierFindings(initial.countNewFindings()),
        ledger(setup, folder, std::move(initial), options.reduces,
               [this](const Finding &finding) {
                 progress.clear();
                 printFinding(finding, this->folder.getPath());
               }),
        pool(options.jobs,
             [this]() -> WorkerPool::Handler {
               auto worker = std::make_shared<Worker>(
                   this->setup, this->options.recipe, this->options.seed);
               return [worker](StringRef task) { return worker->handle(task); };
             }),
        unfinished(ledger.getUnfinished()) {}

  Expected<Summary> run();

private:
  double getSecondsLeft() const {
    return options.seconds.value_or(HUGE_VAL) - (getWallSeconds() - start);
  }
  std::optional<uint64_t> getGoal() const;
  std::optional<uint64_t> takeIndex();
  enum class Attempt { First, Second };
  Error submitCase(uint64_t index, Attempt attempt = Attempt::First);
  Error submitWriteUp(Ledger::Request request);
  Error keepWorkersBusy();
  Error supervise();

  const Setup &setup;
  const CampaignOptions &options;
  const Folder &folder;
  double start;
  /// Of the next case in the shard.
  uint64_t position;
  uint64_t earlierFindings;
  ProgressLine progress;
  Ledger ledger;
  WorkerPool pool;
  std::vector<uint64_t> unfinished;
};

} // namespace

/// The number of cases in this shard.
std::optional<uint64_t> Supervisor::getGoal() const {
  if (!options.cases)
    return std::nullopt;
  return *options.cases / options.shard.count +
         (options.shard.index < *options.cases % options.shard.count);
}

std::optional<uint64_t> Supervisor::takeIndex() {
  if (options.stopsOnFinding &&
      ledger.getSummary().countNewFindings() > earlierFindings)
    return std::nullopt;
  if (!unfinished.empty() && getSecondsLeft() > 0) {
    uint64_t index = unfinished.back();
    unfinished.pop_back();
    return index;
  }
  while (ledger.getSummary().done.contains(position))
    ++position;
  if (position >= getGoal().value_or(UINT64_MAX) || getSecondsLeft() <= 0)
    return std::nullopt;
  return position++ * options.shard.count + options.shard.index;
}

/// Compilers run a level further down, so a worker that is lost was killed from
/// outside, or met a defect of tilefuzz. Its case gets one more try.
Error Supervisor::submitCase(uint64_t index, Attempt attempt) {
  return pool.submit(
      wire::encode(Task{index}),
      [=, this](Expected<std::string> reply) -> Error {
        CaseResult result{index};
        if (reply) {
          result = wire::decode<CaseResult>(*reply);
        } else {
          std::string cause = toString(reply.takeError());
          progress.clear();
          errs() << "tilefuzz: warning: case " << index << ": " << cause
                 << "\n";
          if (attempt == Attempt::First)
            return submitCase(index, Attempt::Second);
          result.diagnosis.judgement =
              Judgement::of(Failure::unsupported(cause));
        }
        if (ledger.getSummary().done.contains(index / options.shard.count))
          ledger.revisit(std::move(result));
        else
          ledger.add(std::move(result));
        return Error::success();
      });
}

Error Supervisor::submitWriteUp(Ledger::Request request) {
  double seconds =
      request.reduce ? std::min(defaultReduceSeconds, getSecondsLeft()) : 0;
  std::string task = wire::encode(Task{0, request.result, seconds});
  return pool.submit(task, [this, result = std::move(request.result)](
                               Expected<std::string> reply) {
    if (reply)
      return ledger.answer(result.index, wire::decode<WriteUp>(*reply));
    progress.clear();
    errs() << "tilefuzz: warning: case " << result.index
           << " was not reduced: " << toString(reply.takeError()) << "\n";
    return ledger.answer(result.index, WriteUp::ofBareCase(result, setup));
  });
}

Error Supervisor::keepWorkersBusy() {
  while (pool.hasIdleWorker()) {
    std::optional<Ledger::Request> request = ledger.takeRequest();
    std::optional<uint64_t> index = request ? std::nullopt : takeIndex();
    if (!request && !index)
      break;
    if (Error error =
            request ? submitWriteUp(std::move(*request)) : submitCase(*index))
      return error;
  }
  return Error::success();
}

Error Supervisor::supervise() {
  Summary &summary = ledger.getSummary();
  double lastSaved = getWallSeconds();
  while (!isInterrupted()) {
    if (Error error = keepWorkersBusy())
      return error;
    summary.complete = !pool.isBusy() || getSecondsLeft() < -graceSeconds;
    if (summary.complete)
      break;
    if (Error error = pool.wait())
      return error;
    summary.seconds = getWallSeconds() - start;
    progress.update(summary, getGoal());
    if (getWallSeconds() - lastSaved > saveInterval) {
      lastSaved = getWallSeconds();
      if (Error error = ledger.save())
        return error;
    }
  }
  return Error::success();
}

Expected<Summary> Supervisor::run() {
  // The summary comes first: it is what marks the folder as a campaign's.
  if (Error error = ledger.save())
    return error;
  if (Error error = writeFiles(folder.getPath(), getLitConfiguration(setup)))
    return error;
  Error error = supervise();
  pool.stop();
  progress.clear();
  // After an error, keep what can be kept and report only the first cause.
  auto attempt = [&](Error next) {
    if (error)
      consumeError(std::move(next));
    else
      error = std::move(next);
  };
  attempt(ledger.flush());
  attempt(ledger.save());
  attempt(writeReports(ledger.getSummary(), folder));
  if (error)
    return error;
  return ledger.getSummary();
}

Expected<Summary> tilefuzz::runCampaign(const Setup &setup,
                                        const CampaignOptions &options,
                                        const Folder &folder) {
  Expected<Summary> summary = beginSummary(setup, options, folder);
  if (!summary)
    return summary.takeError();
  outs() << formatv("{0} seed {1} with {2}, in {3}\n",
                    summary->cases > 0 ? "resuming" : "running", options.seed,
                    countOf(options.jobs, "worker"), folder.getPath());
  return Supervisor(setup, options, folder, std::move(*summary)).run();
}
