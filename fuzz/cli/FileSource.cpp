#include "fuzz/cli/FileSource.h"

#include "fuzz/cli/Premises.h"
#include "oracle/case/Context.h"
#include "oracle/case/Replacement.h"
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
  CaseResult result = worker.examine(std::move(theCase), judgeOptions);
  Judgement &judgement = result.diagnosis.judgement;
  if (std::optional<std::string> reason =
          findWhyItSaysNothing(test, judgement)) {
    Judgement nothing = Judgement::of(Failure::unsupported(*reason));
    nothing.coverage = judgement.coverage;
    nothing.seconds = judgement.seconds;
    nothing.expected = judgement.expected;
    result = {.diagnosis = {std::move(nothing)}};
  }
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
