#include "fuzz/libfuzzer/Results.h"

#include "fuzz/campaign/Campaign.h"
#include "fuzz/campaign/Console.h"
#include "fuzz/cli/Conclusion.h"
#include "fuzz/export/Export.h"
#include "fuzz/report/Reports.h"
#include "fuzz/support/Text.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SHA1.h"
#include "llvm/Support/SaveAndRestore.h"

#include <random>

using namespace llvm;
using namespace tilefuzz;

static constexpr double saveInterval = 2;
static constexpr StringLiteral defaultFolder = "tilefuzz-out";
/// Tells the folder from that of a seeded campaign, whose indices are cases.
static constexpr StringLiteral markerFile = ".tilefuzz-libfuzzer";

static Expected<Summary> begin(const GuidedOptions &options,
                               const Folder &folder) {
  const std::optional<Summary> &earlier = folder.getEarlierSummary();
  if (earlier && !sys::fs::exists(folder.getPath() + "/" + markerFile))
    return createStringError("'" + folder.getPath() +
                             "' holds a campaign of 'tilefuzz run'; choose "
                             "another folder with --out");
  // The seed only keeps folders apart when they are merged.
  uint64_t seed = earlier ? earlier->identity.seed : std::random_device()();
  return beginSummary(options.setup, {options.recipe, seed}, folder);
}

Expected<std::unique_ptr<Results>>
Results::open(const GuidedOptions &options, const FuzzerArguments &arguments) {
  std::unique_ptr<Folder> folder;
  Summary summary;
  auto use = [&](Expected<std::unique_ptr<Folder>> opened) -> Error {
    if (Error error = std::move(opened).moveInto(folder))
      return error;
    return begin(options, *folder).moveInto(summary);
  };
  bool isDefault = options.out.empty();
  Error error =
      use(Folder::open(isDefault ? defaultFolder.str() : options.out));
  if (error && isDefault) {
    consumeError(std::move(error));
    error = use(Folder::createFresh(defaultFolder));
  }
  if (error)
    return error;

  std::string path = folder->getPath();
  std::unique_ptr<Results> results(
      new Results(options, arguments, std::move(folder), std::move(summary)));
  if (Error unwritten = writeFile(path + "/" + markerFile, ""))
    return unwritten;
  if (Error unsaved = results->save())
    return unsaved;
  if (Error unwritten = writeFiles(path, getLitConfiguration(options.setup)))
    return unwritten;
  return results;
}

Results::Results(const GuidedOptions &options, const FuzzerArguments &arguments,
                 std::unique_ptr<Folder> opened, Summary summary)
    : options(options), arguments(arguments), folder(std::move(opened)),
      ledger(options.setup, *folder, std::move(summary), options.reduces,
             [this](const Finding &finding) { announce(finding); }),
      start(getWallSeconds()), earlierSeconds(ledger.getSummary().seconds),
      features(getCounterCount()) {
  // A run that was killed leaves gaps, which no later case belongs in.
  DoneCases &done = ledger.getSummary().done;
  nextIndex = done.beyond.empty() ? done.below : *done.beyond.rbegin() + 1;
  done = {nextIndex};
}

/// Also saves the input where libFuzzer would save one that crashed.
void Results::announce(Finding finding) {
  // The summary's command is for one who stands in the folder.
  finding.example.replayCommand =
      getReplayCommand(options.setup, folder->getFindingPath(finding.id));
  printFinding(finding, folder->getPath());
  if (finding.known || arguments.runsFiles())
    return;
  StringRef bytes = failingInputs[answering.value_or(
      ledger.getSummary().findFinding(finding.id)->firstIndex)];
  std::string usual =
      arguments.getValue("artifact_prefix").value_or("./").str() + "crash-" +
      toHex(SHA1::hash(arrayRefFromStringRef(bytes)), /*LowerCase=*/true);
  StringRef path = arguments.getValue("exact_artifact_path").value_or(usual);
  if (Error error = writeFile(path, bytes))
    return report("warning", toString(std::move(error)));
  std::vector<std::string> command{"tilefuzz", "repro"};
  append_range(command, options.caseFlags);
  command.push_back(path.str());
  outs() << "  input:  " << joinForShell(command) << "\n";
  outs().flush();
}

Error Results::save() {
  lastSaved = getWallSeconds();
  ledger.getSummary().seconds = earlierSeconds + lastSaved - start;
  return ledger.save();
}

Error Results::add(CaseResult result, StringRef bytes) {
  Verdict verdict = result.diagnosis.judgement.verdict;
  ++cases;
  compared += verdict == Verdict::Pass || isFinding(verdict);
  newlyFailing += result.diagnosis.isNewFinding();
  result.index = nextIndex++;
  if (isFinding(verdict))
    failingInputs[result.index] = bytes;
  ledger.add(std::move(result));
  std::erase_if(failingInputs, [&](const auto &input) {
    return ledger.getSummary().done.contains(input.first);
  });
  return getWallSeconds() - lastSaved > saveInterval ? save()
                                                     : Error::success();
}

size_t Results::addFeatures(ArrayRef<Hit> hits) {
  size_t before = features.count();
  for (Hit hit : hits)
    features.set(hit.counter);
  return features.count() - before;
}

std::optional<Task> Results::takeTask() {
  std::optional<Ledger::Request> request = ledger.takeRequest();
  if (!request)
    return std::nullopt;
  double seconds = request->reduce ? defaultReduceSeconds : 0;
  if (int64_t limit = arguments.getNumber("max_total_time"); limit > 0)
    seconds = std::min(seconds, start + limit - getWallSeconds());
  return Task{0, std::move(request->result), seconds};
}

Error Results::answer(uint64_t index, WriteUp writeUp) {
  writeUp.files["artifact.bin"] = failingInputs[index];
  SaveAndRestore<std::optional<uint64_t>> scope(answering, index);
  return ledger.answer(index, std::move(writeUp));
}

void Results::printFeatures() const {
  std::array<size_t, featureKindNames.size()> counts{};
  for (unsigned counter : features.set_bits())
    ++counts[static_cast<size_t>(getKind(counter))];
  outs() << "this run: " << countOf(cases, "case") << ", "
         << countOf(features.count(), "feature") << " (";
  ListSeparator separator;
  for (auto [count, name] : zip_equal(counts, featureKindNames))
    outs() << separator << count << " " << name;
  outs() << ")\n";
}

CommandResult Results::finish(bool complete) {
  ledger.getSummary().complete = complete;
  if (Error error = ledger.flush())
    return error;
  if (Error error = save())
    return error;
  if (Error error = writeReports(ledger.getSummary(), *folder))
    return error;
  printTotals(ledger.getSummary(), folder->getPath());
  printFeatures();
  // Merging empty corpora runs nothing, and rightly so.
  if (cases == 0 && arguments.getNumber("merge"))
    return ExitStatus::NothingNew;
  return conclude(newlyFailing, compared);
}
