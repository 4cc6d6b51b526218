#include "fuzz/export/BugReport.h"

#include "fuzz/export/ShellCommands.h"
#include "fuzz/export/StandIns.h"
#include "fuzz/triage/Explanation.h"
#include "oracle/support/Text.h"

using namespace llvm;
using namespace tilefuzz;

/// Bug trackers limit the length of a report.
static constexpr size_t maxQuotedBytes = 24'000;

static StringRef getComplaint(Verdict verdict) {
  switch (verdict) {
  case Verdict::Mismatch:
    return "gives wrong values";
  case Verdict::MemoryError:
    return "introduces a memory error";
  case Verdict::Race:
    return "introduces a race";
  case Verdict::RuntimeCrash:
    return "gives code that crashes";
  case Verdict::CompilerCrash:
    return "crashes";
  case Verdict::InvalidIr:
    return "gives invalid IR";
  default:
    return "causes a hang";
  }
}

static std::string getCulprit(const Judgement &finding) {
  if (!finding.blame)
    return "the compiler";
  // The report's reader has a compiler of their own.
  Blame blame = *finding.blame;
  blame.compiler = builtInCompiler;
  return blame.describe();
}

std::string tilefuzz::getTitle(const Judgement &finding) {
  return getCulprit(finding) + " " + getComplaint(finding.verdict).str();
}

/// At least `least` backticks, and more than `text` has in a row.
static std::string getFence(StringRef text, size_t least) {
  std::string fence(least, '`');
  while (text.contains(fence))
    fence += '`';
  return fence;
}

static std::string quoteInline(StringRef given) {
  std::string text = toOneLine(given);
  std::string fence = getFence(text, 1);
  std::string padding = fence.size() > 1 ? " " : "";
  return fence + padding + text + padding + fence;
}

static std::string quoteBlock(StringRef language, StringRef text) {
  std::string fence = getFence(text, 3);
  return (fence + language + "\n" + text.ltrim('\n').rtrim() + "\n" + fence +
          "\n\n")
      .str();
}

static std::string listFacts(const FindingToExport &finding,
                             const OracleOptions &oracleOptions) {
  const Judgement &judgement = finding.judgement;
  std::string list;
  auto add = [&](StringRef name, StringRef value) {
    if (!value.empty())
      list += ("- " + name + ": " + quoteInline(value) + "\n").str();
  };
  add("Verdict", getName(judgement.verdict).str() +
                     (judgement.flaky ? " (flaky: it did not recur)" : ""));
  add("Blame", getCulprit(judgement));
  if (judgement.blame)
    add("Evidence", judgement.blame->evidence);
  add("Signature", finding.signature);
  if (finding.known)
    add("Known issue", finding.known->id + " " + finding.known->link);
  std::vector<std::string> versions;
  for (const auto &[program, version] : oracleOptions.tools.versions)
    versions.push_back(join_items(" ", program, version));
  add("Versions", join(versions, ", "));
  return list + "\n";
}

std::string tilefuzz::printBugReport(const FindingToExport &finding,
                                     const LitTest &test,
                                     const OracleOptions &oracleOptions) {
  const Judgement &judgement = finding.judgement;
  std::string report = "# " + quoteInline(getCulprit(judgement)) + " " +
                       getComplaint(judgement.verdict).str() + "\n\n";
  report += quoteBlock("text", toOneLine(judgement.message));
  report += listFacts(finding, oracleOptions);

  Explanation explanation = Explanation::of(judgement);
  if (!explanation.diff.empty())
    report +=
        "## The faulty rewrite\n\n" + quoteBlock("diff", explanation.diff);
  if (!explanation.inputs.empty())
    report += "## Inputs\n\n" + quoteBlock("text", explanation.inputs);

  report += "## Program\n\n";
  for (const auto &[name, contents] : test.parts)
    if (name == kernelPart || StringRef(name).starts_with("script") ||
        isStandInPart(name))
      report += quoteInline(name) + ":\n\n" + quoteBlock("mlir", contents);

  report += "## To reproduce\n\nPaste this into a shell in an empty folder, "
            "with LLVM's tools on the PATH.";
  if (test.executes)
    report += " `main.mlir` calls the kernel, and has the right values as "
              "CHECK lines.";
  report +=
      "\n\n" + quoteBlock("sh", printShellCommands(test, judgement.verdict ==
                                                             Verdict::Timeout));
  report += "To replay it with tilefuzz:\n\n" +
            quoteBlock("sh", finding.replayCommand);

  if (!finding.entry.empty())
    report +=
        "To list it as a known issue:\n\n" + quoteBlock("yaml", finding.entry);

  if (std::string text = test.print(); text.size() <= maxQuotedBytes)
    report += "<details><summary>The lit test, test.mlir</summary>\n\n" +
              quoteBlock("mlir", text) + "</details>\n";
  return report;
}
