#include "fuzz/cli/Verdicts.h"

#include "fuzz/report/Markup.h"
#include "fuzz/results/BlameJson.h"
#include "fuzz/triage/Explanation.h"
#include "oracle/case/Pipelines.h"
#include "oracle/case/Replacement.h"
#include "oracle/compiler/FullPipeline.h"
#include "oracle/support/Text.h"

#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace llvm;
using namespace tilefuzz;

static std::vector<std::string> formatElements(const Array &array) {
  std::vector<std::string> texts;
  texts.reserve(array.bits.size());
  for (uint64_t bits : array.bits)
    texts.push_back(formatElement(array.type, bits));
  return texts;
}

static void printIndented(StringRef title, StringRef text) {
  if (text.empty())
    return;
  outs() << "  " << title << ":\n";
  for (StringRef line : split(text.rtrim(), '\n'))
    outs() << "    " << line << "\n";
}

void tilefuzz::printVerdict(const TestCase &test, const Diagnosis &diagnosis,
                            const Setup &setup, Timing timing) {
  const Judgement &judgement = diagnosis.judgement;
  outs() << toOneLine(test.source) << ": @" << toOneLine(test.settings.entry)
         << ": " << getName(judgement.verdict)
         << (judgement.flaky ? " (flaky)" : "")
         << (judgement.coverage.depth == Depth::Run ? ""
                                                    : " (interpreted only)");
  if (test.hasOtherLines)
    outs() << " (RUN line " << test.place.runLine << ")";
  if (test.place.runLine != 0 && judgement.verdict == Verdict::Pass &&
      !judgement.coverage.changed)
    outs() << " (unchanged)";
  outs() << "\n";
  if (!judgement.message.empty())
    outs() << "  " << toOneLine(judgement.message) << "\n";
  if (judgement.coverage.hasCompiledReference)
    outs() << "  reference: compiled with the plain lowering, since the "
              "interpreter cannot run this program\n";
  if (judgement.blame) {
    outs() << "  blame: " << judgement.blame->describe() << "\n";
    if (!judgement.blame->evidence.empty())
      outs() << "  evidence: " << judgement.blame->evidence << "\n";
    outs() << "  signature: " << toOneLine(judgement.getBucket()) << "\n";
    outs() << "  defect: " << diagnosis.getDefect() << "\n";
  }
  if (diagnosis.baseline)
    outs() << "  baseline: " << describe(*diagnosis.baseline) << "\n";
  if (diagnosis.hiddenBy)
    outs() << "  it shows once the "
           << (findKnownIssue(setup.known, *diagnosis.hiddenBy) ? "known issue "
                                                                : "old defect ")
           << *diagnosis.hiddenBy << " is out of the way\n";
  if (diagnosis.isNewFinding()) {
    Explanation explanation = Explanation::of(judgement);
    printIndented("the faulty rewrite", explanation.diff);
    printIndented("inputs", explanation.inputs);
    printIndented("to list it as a known issue",
                  printEntry(diagnosis, setup.oracle.tools));
  }
  if (diagnosis.known) {
    const KnownIssue &issue = *findKnownIssue(setup.known, *diagnosis.known);
    outs() << "  known issue " << issue.id << ": "
           << toOneLine(issue.reason + " " + issue.link) << "\n";
  }
  if (timing == Timing::Shown) {
    outs() << "  CPU seconds:";
    for (auto [stage, seconds] : zip_equal(stageNames, judgement.seconds))
      outs() << formatv(" {0} {1:f3}", stage, seconds);
    outs() << "\n";
  }
  if (judgement.expected)
    for (const Array &output : judgement.expected->outputs)
      outs() << "  expected: " << join(formatElements(output), " ") << "\n";
  if (judgement.expected)
    printIndented("printed", toPrintable(judgement.expected->transcript.text));
  outs().flush();
}

/// JSON has no numbers for NaN and the infinities, so those are strings.
static void putElements(json::OStream &json, const Array &array) {
  json.array([&] {
    for (uint64_t bits : array.bits) {
      Number number = decode(array.type, bits);
      double value = toDouble(number);
      if (!isFloat(array.type))
        json.value(std::get<int64_t>(number));
      else if (std::isfinite(value))
        json.value(value);
      else
        json.value(std::isnan(value) ? "nan" : formatElement(array.type, bits));
    }
  });
}

/// One pass to an entry. It is empty if nothing was run.
static json::Array describeSchedule(const TestCase &test) {
  json::Array names;
  Schedule steps = expectedToOptional(splitSteps(*test.settings.schedule))
                       .value_or(Schedule());
  if (!steps.empty() && steps.back().text == lowerToSmePass)
    steps.pop_back();
  for (const Step &step : test.misfit ? Schedule() : steps)
    names.push_back(toOneLine(step.isScript() || isReplacement(step)
                                  ? getStepName(step)
                                  : StringRef(step.text)));
  return names;
}

/// A step that crashes takes the record of its changes with it.
static bool hasChanged(const Judgement &judgement) {
  const std::optional<Blame> &blame = judgement.blame;
  return judgement.coverage.changed ||
         (blame && !blame->place.inLowering && !blame->isInLlvm());
}

void tilefuzz::printVerdictAsJson(const TestCase &test,
                                  const Diagnosis &diagnosis, Timing timing) {
  const Judgement &judgement = diagnosis.judgement;
  json::OStream json(outs());
  json.object([&] {
    json.attribute("file", json::isUTF8(test.source) ? test.source
                                                     : toOneLine(test.source));
    json.attribute("function", toOneLine(test.settings.entry));
    json.attribute("verdict", getName(judgement.verdict));
    json.attribute("message", toOneLine(judgement.message));
    json.attribute("reference", judgement.coverage.hasCompiledReference
                                    ? "compiled"
                                    : "interpreter");
    json.attribute("depth", judgement.coverage.depth == Depth::Run
                                ? "run"
                                : "interpreted");
    json.attribute("schedule", describeSchedule(test));
    json.attribute("changed", hasChanged(judgement));
    if (test.place.line != 0)
      json.attribute("line", test.place.line);
    if (test.place.runLine != 0)
      json.attribute("run_line", test.place.runLine);
    json.attribute("fired", json::Array(judgement.coverage.fired));
    if (isFinding(judgement.verdict)) {
      json.attribute("signature", toOneLine(judgement.getBucket()));
      json.attribute("known", diagnosis.known);
      if (diagnosis.baseline)
        json.attribute("baseline", getName(*diagnosis.baseline));
      json.attribute("defect", diagnosis.getDefect());
      json.attribute("hidden_by", diagnosis.hiddenBy);
      json.attribute("blame", judgement.blame);
      if (judgement.blame && judgement.blame->rewrite)
        json.attributeObject("rewrite", [&] {
          const FaultyRewrite &rewrite = *judgement.blame->rewrite;
          json.attribute("before", json::fixUTF8(rewrite.before));
          json.attribute("after", json::fixUTF8(rewrite.after));
        });
      json.attribute("flaky", judgement.flaky);
    }
    if (timing == Timing::Shown)
      json.attributeObject("cpu_seconds", [&] {
        for (auto [stage, seconds] : zip_equal(stageNames, judgement.seconds))
          json.attribute(stage, seconds);
      });
    if (judgement.expected)
      json.attributeArray("expected", [&] {
        for (const Array &output : judgement.expected->outputs)
          putElements(json, output);
      });
    if (judgement.expected && !judgement.expected->transcript.text.empty())
      json.attribute("printed",
                     json::fixUTF8(judgement.expected->transcript.text));
  });
  outs() << "\n";
  outs().flush();
}
