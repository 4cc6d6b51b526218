#include "fuzz/campaign/Campaign.h"

#include "fuzz/export/Export.h"
#include "fuzz/identity/Released.h"
#include "fuzz/report/Reports.h"
#include "oracle/support/ProcessTree.h"
#include "oracle/support/Text.h"
#include "oracle/support/Wire.h"
#include "oracle/support/WorkerPool.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

#include <unistd.h>

using namespace llvm;
using namespace tilefuzz;

static constexpr double saveInterval = 2;
/// When the time is up, write-ups get this long to finish.
static constexpr double graceSeconds = 5;

static Expected<std::string> hashCompiler(const CampaignOptions &options) {
  const Tools &tools = options.oracle.tools;
  // The emulator is left out: a case is the same under any.
  std::string description;
  for (const auto &[program, version] : tools.versions)
    if (program != "qemu")
      description +=
          (program == "tilefuzz" ? tilefuzzIdentity.str() : version) + " ";
  std::vector<std::string> files = tools.passPlugins;
  append_range(files, tools.dialectPlugins);
  append_values(files, tools.opt.path, tools.backend.translate,
                tools.backend.optimizer, tools.backend.llc);
  if (const std::optional<BaselineTools> &old = options.oracle.baseline)
    append_values(files, old->opt.path, old->backend.translate,
                  old->backend.llc);
  for (const auto &[name, others] : options.byTool)
    files.push_back(others->oracle.tools.opt.path);
  std::erase(files, "");
  for (const std::string &file : files) {
    // A static build of a tool is too large to be copied.
    auto contents = MemoryBuffer::getFile(file);
    if (!contents)
      return createFileError(file, contents.getError());
    description += getShortHash((*contents)->getBuffer());
  }
  for (const Step &step : tools.referencePipeline)
    description += step.text;
  return getShortHash(description + options.knownLists);
}

static std::optional<std::string> findDifference(const Summary &earlier,
                                                 const Summary &wanted) {
  if (earlier.merged)
    return "it was merged from others";
  if (earlier.identity.seed != wanted.identity.seed)
    return "its seed is " + std::to_string(earlier.identity.seed);
  if (earlier.identity.recipe != wanted.identity.recipe)
    return earlier.suite ? "it has other files, passes or lengths"
                         : "it has other generators, seeds, passes or lengths";
  if (earlier.identity.compiler != wanted.identity.compiler)
    return "it has another compiler or baseline, other plugins or other known "
           "issues";
  if (earlier.shards != wanted.shards)
    return "it is another shard";
  return std::nullopt;
}

Expected<Summary> tilefuzz::beginSummary(CampaignOptions &options,
                                         const Folder &folder) {
  const std::optional<Summary> &earlier = folder.getEarlierSummary();
  unsigned &version = options.recipe.generator.version;
  if (earlier && options.takesFoldersVersion)
    version = findGeneratorVersion(earlier->identity.recipe).value_or(version);
  Summary summary;
  summary.identity = {options.seed, options.files.empty()
                                        ? options.recipe.getName()
                                        : options.files};
  if (!options.seedsHash.empty())
    summary.identity.recipe += ".s" + options.seedsHash;
  summary.shards = {options.shard};
  if (Error error = hashCompiler(options).moveInto(summary.identity.compiler))
    return error;
  if (earlier) {
    if (std::optional<std::string> difference =
            findDifference(*earlier, summary))
      return createStringError("'" + folder.getPath() +
                               "' holds another campaign (" + *difference +
                               "); choose another folder with --out");
    summary = *earlier;
  }
  summary.plannedCases = options.cases;
  summary.versions = options.oracle.tools.versions;
  summary.complete = false;
  return summary;
}

namespace {

/// What the supervisor sends to a worker: a job, unless there is a finding.
struct Task {
  Job job;
  std::optional<CaseResult> toWriteUp;
  double reduceSeconds = 0;
  bool onlyPrints = false;
};

class Supervisor {
public:
  Supervisor(const CampaignOptions &options, CaseSource &source,
             const Folder &folder, Summary initial)
      : options(options), source(source), folder(folder),
        start(getWallSeconds() - initial.seconds),
        earlierFindings(initial.countNewFindings()),
        ledger(options, folder, std::move(initial),
               [this](const Finding &finding, const CaseResult &member) {
                 progress.clear();
                 this->source.announce(finding, member, this->folder);
               }),
        pool(1, [this]() -> WorkerPool::Handler {
          this->source.startWorker();
          return [this, worker = std::make_shared<Worker>(this->options)](
                     StringRef task) {
            return perform(wire::decode<Task>(task), *worker);
          };
        }) {}

  Expected<Summary> run();

private:
  double getSecondsLeft() const {
    return options.seconds.value_or(HUGE_VAL) - (getWallSeconds() - start);
  }
  bool isSourceOpen() const { return !source.getDescriptors().empty(); }
  uint64_t guessTasks();
  bool hasIdleWorker() {
    pool.resize(source.countWorkers());
    pool.expect(guessTasks());
    return pool.hasIdleWorker();
  }
  std::string perform(const Task &task, Worker &worker);
  bool wantsJobs();
  bool isOverdue(double seconds) const {
    return options.isPunctual && getSecondsLeft() < -seconds;
  }
  bool isOver() const;
  Error noteOwnFault(const CaseResult &result, StringRef message);
  Error finishJob(const Job &job, JobResult done);
  Error submitJob(const Job &job);
  Error submitWriteUp(Ledger::Request request);
  Error keepWorkersBusy();
  Error supervise();

  const CampaignOptions &options;
  CaseSource &source;
  const Folder &folder;
  double start;
  uint64_t earlierFindings;
  ProgressLine progress;
  Ledger ledger;
  WorkerPool pool;
  /// The indices of the cases that are being judged.
  std::set<uint64_t> running;
  size_t mostInHandWhenLate = 0;
};

} // namespace

/// In a worker. Gives an encoded JobResult, or a WriteUp and its CPU time.
std::string Supervisor::perform(const Task &task, Worker &worker) {
  double before = worker.getCpuSeconds();
  if (task.toWriteUp) {
    WriteUp writeUp = worker.forTool(task.toWriteUp->tool)
                          .writeUp(*task.toWriteUp, task.reduceSeconds);
    return wire::encode(std::pair(writeUp, worker.getCpuSeconds() - before));
  }
  worker.onlyPrints = task.onlyPrints;
  JobResult done = source.perform(task.job, worker);
  Judgement &judgement = done.result.diagnosis.judgement;
  double rest = worker.getCpuSeconds() - before - sum_of(judgement.seconds);
  if (isFinding(judgement.verdict))
    done.triageSeconds = rest;
  else
    judgement.seconds[static_cast<size_t>(Stage::Harness)] += rest;
  return wire::encode(done);
}

/// As the time runs out, ever fewer cases are taken in hand. 0 for no guess.
uint64_t Supervisor::guessTasks() {
  uint64_t planned = options.cases.value_or(0) / options.shard.count;
  if (!options.seconds)
    return planned;
  const Summary &summary = ledger.getSummary();
  double left =
      summary.cases / std::max(summary.seconds, 1.0) * getSecondsLeft();
  return std::clamp<double>(left, 1, planned > 0 ? planned : 1e9);
}

bool Supervisor::wantsJobs() {
  return isSourceOpen() ||
         (getSecondsLeft() > 0 &&
          !(options.stopsOnFinding &&
            ledger.getSummary().countNewFindings() > earlierFindings));
}

/// A case that is in hand gets the time to show that it hangs, and to be
/// blamed.
bool Supervisor::isOver() const {
  constexpr double longestTimeout = 30;
  double caseSeconds = 2 * std::min(options.oracle.timeout, longestTimeout);
  // Cases that wait for the user's tools take turns at a core.
  constexpr double secondsPerTurn = 3;
  caseSeconds += secondsPerTurn *
                 std::max(0.0, 1.0 * mostInHandWhenLate /
                                       std::max(1u, source.countWorkers()) -
                                   1);
  return !isSourceOpen() &&
         (pool.countBusy() == 0 ||
          isOverdue(graceSeconds + (running.empty() ? 0 : caseSeconds)));
}

Error Supervisor::noteOwnFault(const CaseResult &result, StringRef message) {
  if (!folder.exists())
    return Error::success();
  OwnFault fault{result.index, toOneLine(message)};
  std::string text = formatv("// Case {0} of seed {1}: {2}\n{3}", fault.index,
                             options.seed, fault.message, result.caseText);
  std::string name = getShortHash(text) + ".mlir";
  fault.file = (ownFaultsFolder + "/" + name).str();
  progress.clear();
  errs() << formatv("tilefuzz: error: tilefuzz itself failed on case {0}: "
                    "{1}\n  saved:  {2}/{3}\n",
                    fault.index, fault.message, folder.getPath(), fault.file);
  ledger.getSummary().ownFaults.push_back(fault);
  return writeFiles(folder.getPath() + "/" + ownFaultsFolder, {{name, text}});
}

Error Supervisor::finishJob(const Job &job, JobResult done) {
  // The case stays undone, as do all that follow.
  if (std::string outage = options.oracle.history->outage.get();
      !outage.empty())
    return createStringError(
        "the runner is out of reach: " + outage +
        "; the same command with --out resumes the campaign");
  source.finishJob(job, done);
  if (!job.index)
    return Error::success();
  CaseResult &result = done.result;
  result.index = *job.index;
  running.erase(result.index);
  ledger.getSummary().cpuSeconds["triage"] += done.triageSeconds;
  std::erase(ledger.getSummary().unfinished, result.index);
  const Judgement &judgement = result.diagnosis.judgement;
  if (judgement.verdict == Verdict::OwnFault)
    if (Error error = noteOwnFault(result, judgement.message))
      return error;
  if (ledger.getSummary().done.contains(result.index / options.shard.count))
    ledger.revisit(std::move(result));
  else
    ledger.add(std::move(result));
  return Error::success();
}

Error Supervisor::submitJob(const Job &job) {
  if (job.index)
    running.insert(*job.index);
  return pool.submit(
      wire::encode(Task{job}), [=, this](Expected<std::string> reply) {
        if (reply)
          return finishJob(job, wire::decode<JobResult>(*reply));
        Failure fault = Failure::ownFault(toString(reply.takeError()));
        // The case has died with its worker, so another has to print it.
        return pool.submit(
            wire::encode(Task{.job = job, .onlyPrints = true}),
            [=, this](Expected<std::string> printed) {
              CaseResult result =
                  wire::decode<JobResult>(
                      expectedToOptional(std::move(printed)).value_or(""))
                      .result;
              result.diagnosis.judgement = Judgement::of(fault);
              return finishJob(job, {std::move(result)});
            });
      });
}

Error Supervisor::submitWriteUp(Ledger::Request request) {
  double seconds =
      request.reduce ? std::min(defaultReduceSeconds, getSecondsLeft()) : 0;
  std::string task = wire::encode(Task{{}, request.result, seconds});
  return pool.submit(task, [this, result = std::move(request.result)](
                               Expected<std::string> reply) {
    if (reply) {
      auto [writeUp, spent] = wire::decode<std::pair<WriteUp, double>>(*reply);
      ledger.getSummary().cpuSeconds["triage"] += spent;
      return ledger.answer(result.index, std::move(writeUp));
    }
    if (Error error = noteOwnFault(result, "while it was written up, " +
                                               toString(reply.takeError())))
      return error;
    return ledger.answer(result.index, WriteUp::ofBareCase(result, options));
  });
}

Error Supervisor::keepWorkersBusy() {
  while (hasIdleWorker() && !isOverdue(graceSeconds)) {
    std::optional<Ledger::Request> request = ledger.takeRequest();
    std::optional<Job> job =
        !request && wantsJobs() ? source.takeJob() : std::nullopt;
    if (!request && !job)
      break;
    if (Error error =
            request ? submitWriteUp(std::move(*request)) : submitJob(*job))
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
    if (getSecondsLeft() <= 0)
      mostInHandWhenLate = std::max(mostInHandWhenLate, running.size());
    summary.complete = isOver();
    if (summary.complete) {
      running.insert(summary.unfinished.begin(), summary.unfinished.end());
      summary.unfinished.assign(running.begin(), running.end());
      break;
    }
    if (Error error = pool.wait(hasIdleWorker() ? source.getDescriptors()
                                                : std::vector<int>()))
      return error;
    summary.seconds = getWallSeconds() - start;
    source.showProgress(progress);
    if (getWallSeconds() - lastSaved > saveInterval) {
      lastSaved = getWallSeconds();
      if (Error error = ledger.save())
        return error;
    }
  }
  return Error::success();
}

Expected<Summary> Supervisor::run() {
  source.start(ledger);
  // The summary comes first: it is what marks the folder as a campaign's.
  if (Error error = ledger.save())
    return error;
  if (folder.exists())
    if (Error error = writeFiles(folder.getPath(),
                                 getLitConfiguration(options.oracle.tools)))
      return error;
  std::map<std::string, double> &cpuSeconds = ledger.getSummary().cpuSeconds;
  double earlierSeconds = sum_of(make_second_range(cpuSeconds), 0.0);
  Error error = supervise();
  // The supervisor, the starting and ending of processes, and unfinished work.
  cpuSeconds["other"] +=
      std::max(0.0, earlierSeconds + ProcessTree::of(getpid()).cpuSeconds -
                        sum_of(make_second_range(cpuSeconds), 0.0));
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
  if (folder.exists())
    attempt(writeReports(ledger.getSummary(), folder));
  if (error)
    return error;
  return ledger.getSummary();
}

Expected<Summary> tilefuzz::runCampaign(const CampaignOptions &options,
                                        CaseSource &source,
                                        const Folder &folder, Summary summary) {
  return Supervisor(options, source, folder, std::move(summary)).run();
}
