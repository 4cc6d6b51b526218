#include "fuzz/cli/FileSource.h"

#include "fuzz/cli/Premises.h"
#include "oracle/case/Context.h"
#include "oracle/case/Replacement.h"
#include "oracle/inputs/DataSets.h"
#include "oracle/support/Text.h"
#include "oracle/support/Wire.h"

#include "mlir/Parser/Parser.h"

using namespace llvm;
using namespace tilefuzz;

FileSource::FileSource(const CaseFlags &flags, LoadedCases &loaded,
                       std::vector<std::string> paths,
                       FileSourceOptions options)
    : flags(flags), loaded(loaded), paths(std::move(paths)),
      options(std::move(options)) {}

void FileSource::start(Ledger &ledger) {
  summary = &ledger.getSummary();
  if (!summary->suite)
    summary->suite.emplace();
  unfinished = ledger.getUnfinished();
  addCases(packCases(loaded.cases));
  addScannedFiles();
}

void FileSource::addCases(std::vector<TestCase> cases) {
  const Shard &shard = options.shard;
  for (TestCase &test : cases) {
    uint64_t index = caseCount++;
    if (index % shard.count != shard.index ||
        (summary->done.contains(index / shard.count) &&
         !is_contained(unfinished, index)))
      continue;
    pending[index] = {std::move(test)};
    unstarted.push_back(index);
  }
}

void FileSource::addScannedFiles() {
  for (; scanned.contains(addedFiles); scanned.erase(addedFiles++)) {
    ScannedFile &file = scanned[addedFiles];
    summary->suite->unread.merge(file.unread);
    addCases(std::move(file.cases));
  }
  if (addedFiles == paths.size())
    summary->plannedCases = caseCount;
}

std::optional<Job> FileSource::takeJob() {
  if (!unstarted.empty()) {
    uint64_t index = unstarted.front();
    unstarted.pop_front();
    return Job{index, wire::encode(pending[index].test)};
  }
  if (startedFiles == paths.size())
    return std::nullopt;
  return Job{std::nullopt, wire::encode(startedFiles++)};
}

/// Leaves `theCase` only the first of its data sets, which has no edge values.
/// Gives false if that makes no other case than the one that has failed.
static bool keepFirstData(Case &theCase, const Inputs &failed, double seconds) {
  std::optional<DataSet> first = expectedToOptional(chooseFirstDataSet(
      theCase.program->lookupSymbol<mlir::func::FuncOp>(theCase.entry),
      theCase.inputs, {.maxSeconds = seconds}));
  if (!first || first->inputs == failed)
    return false;
  theCase.inputs = std::move(first->inputs);
  return true;
}

/// A finding that has an excuse becomes `unsupported`, unless other data can do
/// without one.
static CaseResult examineTest(const TestCase &test, Case theCase,
                              Worker &worker, const JudgeOptions &options,
                              double seconds) {
  CaseResult result = worker.examine(theCase.clone(), options);
  Judgement &judgement = result.diagnosis.judgement;
  std::optional<Excuse> excuse = findExcuse(test, theCase, judgement);
  if (!excuse)
    return result;
  if (excuse->hangsOnData &&
      keepFirstData(theCase, judgement.symptom.inputs, seconds)) {
    CaseResult again = worker.examine(theCase.clone(), options);
    Judgement &second = again.diagnosis.judgement;
    if (second.verdict == Verdict::Pass)
      second.message +=
          (second.message.empty() ? "" : "; ") +
          ("on one data set only, since on another " + excuse->reason);
    if ((second.verdict == Verdict::Pass || isFinding(second.verdict)) &&
        !findExcuse(test, theCase, second))
      return again;
  }
  Judgement nothing = Judgement::of(Failure::unsupported(excuse->reason));
  nothing.coverage = judgement.coverage;
  nothing.seconds = judgement.seconds;
  nothing.expected = judgement.expected;
  return {.diagnosis = {std::move(nothing)}};
}

CaseResult FileSource::judge(const TestCase &test, uint64_t index,
                             Worker &worker) {
  auto conclude = [](Failure failure) {
    return CaseResult{.diagnosis = {Judgement::of(std::move(failure))}};
  };
  if (test.misfit)
    return conclude(Failure::unsupported(*test.misfit));
  // It may have taken the whole time limit to find that out.
  if (const auto &[program, entry, message] = lastWithoutReference;
      test.hasOtherLines && program == test.program &&
      entry == test.settings.entry)
    return conclude(Failure::unsupported(message));
  JudgeOptions judgeOptions = options.judge;
  judgeOptions.isFromTest =
      test.place.runLine != 0 || any_of(*test.settings.schedule, isReplacement);
  if (std::string &keep = judgeOptions.keepFolder; !keep.empty()) {
    if (loaded.cases.size() != 1 || !paths.empty())
      keep += "/" + std::to_string(index);
    if (Error error = createFolder(keep))
      return conclude(Failure::ownFault(toString(std::move(error))));
  }

  mlir::MLIRContext &context = worker.getContext();
  UnknownDialectScope unknownDialects(context);
  ErrorCollector errors(context);
  Case theCase{test.settings,
               mlir::parseSourceString<mlir::ModuleOp>(test.program, &context)};
  if (!theCase.program)
    return conclude(Failure::unsupported("MLIR cannot read what it prints: " +
                                         errors.getFirstMessage()));
  CaseResult result = examineTest(test, std::move(theCase), worker,
                                  judgeOptions, loaded.setup.oracle.timeout);
  const Judgement &judgement = result.diagnosis.judgement;
  if (judgement.verdict == Verdict::Unsupported &&
      judgement.symptom.stage == Stage::Reference)
    lastWithoutReference = {test.program, test.settings.entry,
                            judgement.message};
  result.place = test.nameFunction();
  result.tool = test.place.tool;
  return result;
}

JobResult FileSource::perform(const Job &job, Worker &worker) {
  if (job.index) {
    auto test = wire::decode<TestCase>(job.request);
    return {judge(test, *job.index, worker.forTool(test.place.tool))};
  }
  if (worker.onlyPrints)
    return {};
  return {.reply = wire::encode(scanFile(
              paths[wire::decode<size_t>(job.request)], flags, loaded))};
}

void FileSource::finishJob(const Job &job, const JobResult &done) {
  if (!job.index) {
    auto number = wire::decode<size_t>(job.request);
    ScannedFile &file = scanned[number] = wire::decode<ScannedFile>(done.reply);
    if (done.reply.empty())
      file.unread[toOneLine(paths[number] + ":1")] = parserCrashMessage;
    return addScannedFiles();
  }
  const Diagnosis &diagnosis = done.result.diagnosis;
  Pending &finished = pending[*job.index];
  finished.diagnosis = diagnosis;
  summary->suite->add(finished.test.nameFunction(),
                      diagnosis.judgement.verdict);
  newFailures += diagnosis.isNewFinding();
  for (auto first = pending.begin();
       first != pending.end() && first->second.diagnosis;
       first = pending.erase(first))
    if (options.print)
      options.print(first->second.test, *first->second.diagnosis);
}

void FileSource::showProgress(ProgressLine &line) const {
  if (options.print)
    return;
  const Shard &shard = options.shard;
  line.update(*summary,
              addedFiles < paths.size()
                  ? std::nullopt
                  : std::optional((caseCount + shard.count - 1 - shard.index) /
                                  shard.count));
}

void FileSource::announce(const Finding &finding, const CaseResult &member,
                          const Folder &folder) {
  if (!options.print)
    CaseSource::announce(finding, member, folder);
}
