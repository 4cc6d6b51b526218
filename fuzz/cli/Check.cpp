// tilefuzz check, tilefuzz diff and tilefuzz repro.

#include "fuzz/campaign/Campaign.h"
#include "fuzz/cli/Commands.h"
#include "fuzz/cli/FileSource.h"
#include "fuzz/cli/Pairs.h"
#include "fuzz/cli/Verdicts.h"
#include "fuzz/flags/Conclusion.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/support/Interrupts.h"
#include "oracle/support/Text.h"

using namespace llvm;
using namespace tilefuzz;

namespace {

class Checker {
public:
  explicit Checker(CommandLine &line)
      : json("json", line.sub(),
             cl::desc("Print one JSON object for each function and RUN line")),
        values("values", line.sub(),
               cl::desc("Also print the reference's values")),
        timing("timing", line.sub(),
               cl::desc("Also print the CPU time of each stage")),
        keep("keep", line.sub(), cl::value_desc("DIR"),
             cl::desc("Save the IR after each step, and the assembly")),
        out("out", line.sub(), cl::value_desc("DIR"),
            cl::desc("Run as a campaign, with its findings and reports in this "
                     "folder; one that holds this campaign resumes it")),
        noReduce("no-reduce", line.sub(),
                 cl::desc("With --out, do not reduce findings")),
        allowedTools(
            "allow-tool", line.sub(), cl::value_desc("NAME"),
            cl::desc("Run the RUN lines that name this program on PATH in it")),
        shard(line), depth(line), jobs(line), caseFlags(line) {}

  void acceptArtifacts(CommandLine &line) { caseFlags.acceptArtifacts(line); }
  CommandResult check(ArrayRef<std::string> sources);
  CommandResult diff(const std::string &before, const std::string &after);

private:
  Error begin();
  Error addTree(const std::string &folder);
  CampaignOptions makeCampaignOptions();
  CommandResult judgeAll();
  CommandResult finish(const Summary &summary, const Folder &folder,
                       uint64_t newFailures);

  cl::opt<bool> json;
  cl::opt<bool> values;
  cl::opt<bool> timing;
  cl::opt<std::string> keep;
  cl::opt<std::string> out;
  cl::opt<bool> noReduce;
  cl::list<std::string> allowedTools;
  ShardFlag shard;
  DepthFlag depth;
  JobsFlag jobs;
  CaseFlags caseFlags;

  FileSourceOptions sourceOptions;
  LoadedCases loaded;
  /// The files of the trees.
  std::vector<std::string> paths;
  /// Differs for other files, but not for a copy of them in another place.
  std::string contents;
};

} // namespace

Error Checker::begin() {
  if (Error error = jobs.resolve().moveInto(sourceOptions.workers))
    return error;
  if (Error error = shard.resolve().moveInto(sourceOptions.shard))
    return error;
  sourceOptions.judge.depth = depth;
  sourceOptions.judge.wantsExpected = values;
  sourceOptions.judge.keepFolder = keep;
  Timing shown = timing ? Timing::Shown : Timing::Hidden;
  if (json || !out.getNumOccurrences())
    sourceOptions.print = [=, this](const TestCase &test,
                                    const Diagnosis &diagnosis) {
      if (json)
        printVerdictAsJson(test, diagnosis, shown);
      else
        printVerdict(test, diagnosis, loaded.getSetupFor(test.place.tool),
                     shown);
    };
  if (Error error = caseFlags.begin().moveInto(loaded))
    return error;
  for (const std::string &name : allowedTools)
    if (Error error = loaded.allowTool(name))
      return createStringError("--allow-tool: " + toString(std::move(error)));
  return Error::success();
}

Error Checker::addTree(const std::string &folder) {
  Expected<std::vector<std::string>> found = listTests(folder);
  if (!found)
    return found.takeError();
  for (const std::string &path : *found) {
    paths.push_back(path);
    if (out.getNumOccurrences())
      contents +=
          StringRef(path).substr(folder.size()).ltrim('/').str() +
          getShortHash(expectedToOptional(readSource(path)).value_or(""));
  }
  return Error::success();
}

CampaignOptions Checker::makeCampaignOptions() {
  const Setup &setup = loaded.setup;
  CampaignOptions options{setup.oracle, setup.known, setup.knownLists,
                          setup.replayFlags};
  options.recipe.overrides = setup.overrides;
  options.shard = sourceOptions.shard;
  options.reduces = !noReduce;
  if (out.getNumOccurrences())
    for (const LoadedCase &each : loaded.cases)
      contents += getShortHash(printCase(each.theCase));
  // The name of the recipe has the passes and the lengths.
  options.files = "check." + getShortHash(contents + caseFlags.describe() +
                                          options.recipe.getName());
  const CampaignOptions common = options;
  for (const std::string &name : make_first_range(loaded.allowedTools)) {
    auto others = std::make_shared<CampaignOptions>(common);
    Setup changed = loaded.getSetupFor(name);
    others->oracle = std::move(changed.oracle);
    others->replayFlags = std::move(changed.replayFlags);
    options.byTool[name] = std::move(others);
  }
  return options;
}

CommandResult Checker::finish(const Summary &summary, const Folder &folder,
                              uint64_t newFailures) {
  if (!json && (folder.exists() || !paths.empty()))
    printTotals(summary, folder.getPath());
  else if (summary.changed && summary.countCompared() > 0)
    printChanged(*summary.changed, summary.cases, errs());
  if (!summary.complete)
    report("note", "interrupted; the same command resumes the campaign");
  if (loaded.incomplete)
    return ExitStatus::Trouble;
  return conclude(summary,
                  folder.exists() ? summary.countNewFindings() : newFailures);
}

CommandResult Checker::judgeAll() {
  if (loaded.cases.empty() && paths.empty())
    return createStringError("there is no function to check");
  if (Error error = caseFlags.prepareToRun(loaded))
    return error;
  if (!keep.empty())
    if (Error error = createFolder(keep))
      return error;
  std::unique_ptr<Folder> folder = Folder::none();
  if (out.getNumOccurrences()) {
    catchInterrupts();
    if (Error error = Folder::open(out).moveInto(folder))
      return error;
  }
  CampaignOptions options = makeCampaignOptions();
  Expected<Summary> summary = beginSummary(options, *folder);
  if (!summary)
    return summary.takeError();
  if (!sourceOptions.print)
    outs() << (summary->cases > 0 ? "resuming" : "checking") << " with "
           << countOf(sourceOptions.workers, "worker") << ", in "
           << folder->getPath() << "\n";
  FileSource source(caseFlags, loaded, paths, sourceOptions);
  summary = runCampaign(options, source, *folder, std::move(*summary));
  if (!summary)
    return summary.takeError();
  return finish(*summary, *folder, source.countNewFailures());
}

CommandResult Checker::check(ArrayRef<std::string> sources) {
  if (Error error = begin())
    return error;
  for (const std::string &source : sources)
    if (Error error = isTestTree(source)
                          ? addTree(source)
                          : caseFlags.add(source, sources.size() == 1, loaded))
      return error;
  return judgeAll();
}

CommandResult Checker::diff(const std::string &before,
                            const std::string &after) {
  if (Error error = begin())
    return error;
  if (Error error = addPairs(before, after, caseFlags, loaded))
    return error;
  return judgeAll();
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
  return checkSources(line, checker, "FILE|DIR...");
}

CommandResult tilefuzz::runDiff(CommandLine &line) {
  Checker checker(line);
  cl::list<std::string> files(cl::Positional, line.sub(),
                              cl::desc("BEFORE AFTER"));
  if (Error error = line.parse())
    return error;
  if (files.size() != 2)
    return createStringError("expected 'tilefuzz diff BEFORE AFTER'");
  return checker.diff(files[0], files[1]);
}

CommandResult tilefuzz::runRepro(CommandLine &line) {
  Checker checker(line);
  checker.acceptArtifacts(line);
  return checkSources(line, checker, "TOKEN|FOLDER|FILE|ARTIFACT");
}
