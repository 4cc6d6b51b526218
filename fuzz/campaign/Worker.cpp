#include "fuzz/campaign/Worker.h"

#include "fuzz/export/Export.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/case/Context.h"
#include "oracle/support/Text.h"

using namespace llvm;
using namespace tilefuzz;

/// Gives `finding` the id that follows from what it is, and its replay.
static void nameFinding(Finding &finding, StringRef token,
                        const CampaignOptions &options) {
  finding.id = finding.known ? "known-" + *finding.known
                             : getName(finding.verdict).str() + "-" +
                                   getShortHash(finding.getSignature());
  Example &example = finding.example;
  example.replay =
      token.empty() ? "findings/" + finding.id + "/case.mlir" : token.str();
  example.replayCommand =
      toOneLine(getReplayCommand(options.replayFlags, example.replay));
}

WriteUp WriteUp::ofBareCase(const CaseResult &result,
                            const CampaignOptions &options) {
  const Judgement &judgement = result.diagnosis.judgement;
  Finding finding;
  finding.verdict = judgement.verdict;
  finding.bucket = toOneLine(judgement.getBucket());
  finding.blame = *judgement.blame;
  finding.known = result.diagnosis.known;
  finding.example.message = toOneLine(judgement.message);
  finding.example.size = result.caseText.size();
  finding.example.flaky = judgement.flaky;
  finding.example.difference = judgement.symptom.difference;
  nameFinding(finding, result.token, options);
  FileSet files{{"case.mlir", result.caseText}};
  if (result.artifact)
    files["artifact.bin"] = *result.artifact;
  return {std::move(finding), std::move(files)};
}

Worker::Worker(const CampaignOptions &options)
    : options(options), context(createContext()),
      triage(options.oracle, options.known) {}

CaseResult Worker::judge(Case theCase, const Choices &choices) {
  CaseResult result;
  if (onlyPrints)
    return {.caseText = printCase(theCase)};
  StageSeconds before = triage.getOracle().getSeconds();
  result.diagnosis = triage.examine(theCase);
  // Proving a known issue takes further trials.
  transform(zip_equal(triage.getOracle().getSeconds(), before),
            result.diagnosis.judgement.seconds.begin(),
            [](auto times) { return std::get<0>(times) - std::get<1>(times); });
  if (result.diagnosis.judgement.verdict == Verdict::OwnFault)
    result.caseText = printCase(theCase);
  if (!isFinding(result.diagnosis.judgement.verdict))
    return result;
  theCase.origin.versions = options.oracle.tools.versions;
  result.caseText = printCase(theCase);
  result.token = theCase.origin.token;
  result.traits = getTraits(theCase, result.diagnosis.judgement);
  result.choices = choices.getMade();
  result.generatorVersion = choices.getVersion();
  return result;
}

WriteUp Worker::writeUp(const CaseResult &result, double reduceSeconds) {
  WriteUp writeUp = WriteUp::ofBareCase(result, options);
  Finding &finding = writeUp.finding;
  Reduction shown{cantFail(parseCase(result.caseText, *context)),
                  result.diagnosis.judgement};
  if (reduceSeconds > 0) {
    Derivation derivation{options.recipe, result.choices};
    derivation.recipe.generator.version = result.generatorVersion;
    std::erase_if(derivation.recipe.workarounds, [&](const KnownIssue &issue) {
      return !is_contained(shown.smallest.origin.workarounds, issue.id);
    });
    shown = triage.reduceWithin(shown.smallest, shown.judgement, reduceSeconds,
                                {nullptr, nullptr, std::move(derivation)});
    shown.smallest.origin.versions = options.oracle.tools.versions;
    std::string &text = writeUp.files["reduced.mlir"] =
        printCase(shown.smallest);
    finding.example.size = text.size();
    // What a reduction that was cut short has left says nothing of the defect.
    finding.example.reduced = shown.finished;
    if (shown.finished)
      finding.traits = getTraits(shown.smallest, shown.judgement);
    // Shrinking the choices can get further than the proof that was tried.
    for (const KnownIssue &issue : options.known)
      if (shown.finished && issue.admits(shown.judgement) &&
          issue.isProvenBy(finding.getSignature()))
        finding.known = issue.id;
    nameFinding(finding, result.token, options);
  }
  writeUp.files.merge(exportFinding(
      {shown.smallest, shown.judgement, finding.getSignature(),
       finding.known ? findKnownIssue(options.known, *finding.known) : nullptr,
       finding.example.replayCommand},
      triage.getOracle()));
  return writeUp;
}
