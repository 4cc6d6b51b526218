// junit.xml: one test for the campaign itself, and one for each finding.

#include "fuzz/report/Contents.h"
#include "fuzz/report/Markup.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilefuzz;

/// What makes the command exit with status 2.
static std::optional<std::string> findTrouble(const Report &report) {
  if (std::optional<std::string> shortfall = report.summary.findShortfall())
    return shortfall;
  if (report.summary.merged && !report.summary.complete)
    return join(report.describeGaps(), "; ");
  return std::nullopt;
}

static void addCampaignCase(Markup &xml, const Report &report,
                            const std::optional<std::string> &trouble) {
  std::vector<std::string> lines = report.describeGaps();
  lines.insert(lines.begin(), report.describeTotals());
  for (const auto &[verdict, count] : listVerdicts(report.summary))
    lines.push_back(formatv("{0}: {1}", verdict, count));
  xml.nest("testcase",
           {{"classname", "tilefuzz"},
            {"name", "campaign"},
            {"time", formatv("{0:f3}", report.summary.seconds)}},
           [&] {
             if (trouble)
               xml.add("error", {{"type", "campaign"}, {"message", *trouble}},
                       *trouble);
             xml.add("system-out", {}, join(lines, "\n"));
           });
}

static void addFindingCase(Markup &xml, const Report &report,
                           const Finding &finding) {
  constexpr size_t mostProgramBytes = 16 << 10;
  const Example &example = finding.example;
  std::string details = formatv(
      "{0}\nseen: {1}\nblame: {2}\nsignature: {3}\nfolder: "
      "findings/{4}\nreplay: {5}\n",
      example.message, describeSightings(finding), finding.blame.describe(),
      finding.getSignature(), finding.id, example.replayCommand);
  if (std::optional<Listing> program =
          report.getProgram(finding, mostProgramBytes))
    details += "\n" + program->text + "\n";
  StringRef verdict = getName(finding.verdict);
  xml.nest("testcase",
           {{"classname", "tilefuzz." + verdict}, {"name", finding.id}}, [&] {
             if (finding.isNew())
               return xml.add("failure",
                              {{"type", verdict}, {"message", example.message}},
                              details);
             xml.add(
                 "skipped",
                 {{"message", finding.known ? "known issue " + *finding.known
                                            : "the baseline has it too"}});
             xml.add("system-out", {}, details);
           });
}

std::string tilefuzz::printJUnit(const Report &report) {
  const Summary &summary = report.summary;
  std::optional<std::string> trouble = findTrouble(report);
  uint64_t failures = summary.countNewFindings();
  std::string tests = utostr(summary.findings.size() + 1);
  std::string time = formatv("{0:f3}", summary.seconds);
  StringRef errors = trouble ? "1" : "0";
  Markup xml;
  auto addCases = [&] {
    addCampaignCase(xml, report, trouble);
    auto [fresh, old, known] = report.getFindings();
    for (const Finding *finding : concat<const Finding *>(fresh, old, known))
      addFindingCase(xml, report, *finding);
  };
  xml.addLiteral("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  // The schema of Jenkins has no `skipped` on `testsuites`.
  xml.nest("testsuites",
           {{"name", "tilefuzz"},
            {"tests", tests},
            {"failures", Twine(failures)},
            {"errors", errors},
            {"time", time}},
           [&] {
             xml.nest("testsuite",
                      {{"name", "tilefuzz"},
                       {"tests", tests},
                       {"failures", Twine(failures)},
                       {"errors", errors},
                       {"skipped", Twine(summary.findings.size() - failures)},
                       {"time", time}},
                      addCases);
           });
  return xml.take();
}
