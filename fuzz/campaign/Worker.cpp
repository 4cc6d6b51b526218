#include "fuzz/campaign/Worker.h"

#include "fuzz/export/Export.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/case/Context.h"
#include "oracle/support/Text.h"

#include "llvm/ADT/ScopeExit.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr StringLiteral entryFile = "known-issue.yaml";

/// Gives `finding` all that follows from which defect it is.
static void nameFinding(WriteUp &writeUp, const Diagnosis &diagnosis,
                        StringRef token, const CampaignOptions &options) {
  Finding &finding = writeUp.finding;
  finding.known = diagnosis.known;
  finding.baseline = diagnosis.baseline;
  finding.defect = {diagnosis.getDefect(), diagnosis.needsTraits(),
                    printEntry(diagnosis, options.oracle.tools,
                               /*mayBeWide=*/true)};
  if (const KnownIssue *issue =
          findKnownIssue(options.known, finding.known.value_or(""))) {
    KnownIssue entry = *issue;
    entry.reproducer.clear();
    // The entry for a bucket of an old folder cannot be written down.
    KnownIssues readBack;
    if (!errorToBool(
            parseKnownIssues(printKnownIssue(entry), "", "", "", readBack)))
      finding.defect.entry = printKnownIssue(entry);
    writeUp.files.erase(entryFile.str());
  } else {
    writeUp.files[entryFile.str()] = finding.defect.entry;
  }
  finding.id =
      finding.known
          ? "known-" + *finding.known
          : (finding.isOld() ? "old-" : "") + getName(finding.verdict).str() +
                "-" +
                getShortHash(completeSignature(
                    finding.defect.id,
                    finding.defect.needsTraits ? finding.traits : Traits()));
  Example &example = finding.example;
  example.replay =
      token.empty() ? "findings/" + finding.id + "/case.mlir" : token.str();
  example.replayCommand =
      toOneLine(getReplayCommand(options.replayFlags, example.replay));
}

static void describeExample(Finding &finding, const Judgement &judgement,
                            const std::string &place) {
  finding.bucket = toOneLine(judgement.getBucket());
  finding.blame = *judgement.blame;
  finding.blame.rewrite.reset();
  finding.example.message =
      toOneLine(place + (place.empty() ? "" : ": ") + judgement.message);
  finding.example.difference = judgement.symptom.difference;
  finding.example.explanation = Explanation::of(judgement);
}

WriteUp WriteUp::ofBareCase(const CaseResult &result,
                            const CampaignOptions &options) {
  const Judgement &judgement = result.diagnosis.judgement;
  WriteUp writeUp{{}, {{"case.mlir", result.caseText}}};
  Finding &finding = writeUp.finding;
  finding.verdict = judgement.verdict;
  describeExample(finding, judgement, result.place);
  finding.example.size = result.caseText.size();
  finding.example.flaky = judgement.flaky;
  nameFinding(writeUp, result.diagnosis, result.token,
              options.forTool(result.tool));
  if (result.artifact)
    writeUp.files["artifact.bin"] = *result.artifact;
  return writeUp;
}

Worker::Worker(const CampaignOptions &options)
    : options(options), context(createContext()),
      triage(options.oracle, options.known) {
  if (!options.reduces)
    triage.expectNoReduction();
}

Worker &Worker::forTool(const std::string &tool) {
  if (!options.byTool.contains(tool))
    return *this;
  std::unique_ptr<Worker> &worker = byTool[tool];
  if (!worker)
    worker = std::make_unique<Worker>(options.forTool(tool));
  worker->onlyPrints = onlyPrints;
  return *worker;
}

double Worker::getCpuSeconds() {
  double seconds =
      getOwnCpuSeconds() + Child::programSeconds + triage.getSeconds();
  for (const auto &[tool, worker] : byTool)
    seconds += worker->triage.getSeconds();
  return seconds;
}

CaseResult Worker::judge(Case theCase, const Choices &choices,
                         function_ref<std::string()> makeToken,
                         std::optional<Depth> depth) {
  CaseResult result;
  if (onlyPrints)
    return {.caseText = printCase(theCase)};
  triage.getOracle().takeFirstSeconds();
  result.diagnosis =
      triage.screen(theCase, {.depth = depth.value_or(options.getDepth())});
  result.diagnosis.judgement.seconds = triage.getOracle().takeFirstSeconds();
  if (isFinding(result.diagnosis.judgement.verdict)) {
    if (makeToken)
      theCase.origin.token = makeToken();
    result.token = theCase.origin.token;
    result.choices = choices.getMade();
  }
  keepCase(theCase, result);
  return result;
}

CaseResult Worker::examine(Case theCase, const JudgeOptions &judgeOptions) {
  if (onlyPrints)
    return {.caseText = printCase(theCase)};
  CaseResult result{.diagnosis = triage.examine(theCase, judgeOptions)};
  keepCase(theCase, result);
  return result;
}

/// If it will have to be saved.
void Worker::keepCase(Case &theCase, CaseResult &result) const {
  const Judgement &judgement = result.diagnosis.judgement;
  if (isFinding(judgement.verdict)) {
    theCase.origin.versions = options.oracle.tools.versions;
    result.traits = getTraits(theCase, judgement);
  }
  if (isFinding(judgement.verdict) || judgement.verdict == Verdict::OwnFault)
    result.caseText = printCase(theCase);
}

WriteUp Worker::writeUp(CaseResult result, double reduceSeconds) {
  // Reduction is limited by the clock.
  triage.getOracle().setHurried(true);
  scope_exit relax([&] { triage.getOracle().setHurried(false); });
  Case theCase = cantFail(parseCase(result.caseText, *context));
  Diagnosis &diagnosis = result.diagnosis;
  Judgement &judgement = diagnosis.judgement;
  if (!judgement.blame->rewrite && !diagnosis.isOld())
    judgement.blame = triage.getOracle().findRewrite(theCase, judgement);
  WriteUp writeUp = WriteUp::ofBareCase(result, options);
  Finding &finding = writeUp.finding;
  Reduction shown{std::move(theCase), judgement};
  if (reduceSeconds > 0) {
    Derivation derivation{options.recipe, result.choices};
    derivation.recipe.generator = result.generator;
    std::erase_if(derivation.recipe.workarounds, [&](const KnownIssue &issue) {
      return !is_contained(shown.smallest.origin.workarounds, issue.id);
    });
    ReduceOptions reduceOptions;
    if (!result.choices.empty())
      reduceOptions.derivation = std::move(derivation);
    shown = triage.reduceWithin(shown.smallest, diagnosis, reduceSeconds,
                                std::move(reduceOptions));
    shown.smallest.origin.versions = options.oracle.tools.versions;
    std::string &text = writeUp.files["reduced.mlir"] =
        printCase(shown.smallest);
    describeExample(finding, shown.judgement, result.place);
    finding.example.size = text.size();
    // What a reduction that was cut short has left says nothing of the defect.
    finding.example.reduced = shown.finished;
    if (shown.finished)
      finding.traits = shown.traits;
    nameFinding(writeUp, diagnosis, result.token, options);
  }
  FindingToExport exported{
      shown.smallest, shown.judgement, finding.getSignature(),
      finding.known ? findKnownIssue(options.known, *finding.known) : nullptr,
      finding.example.replayCommand};
  if (!finding.known)
    exported.entry = finding.defect.entry;
  exported.isQuick = !finding.isNew();
  writeUp.files.merge(exportFinding(exported, triage.getOracle()));
  return writeUp;
}
