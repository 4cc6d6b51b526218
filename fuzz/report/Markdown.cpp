// summary.md. Users' text is only ever put in code, where Markdown, HTML, links
// and mentions mean nothing.

#include "fuzz/report/Contents.h"
#include "fuzz/report/Markup.h"
#include "oracle/support/Text.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr size_t mostListed = 25;
static constexpr size_t mostInlineBytes = 400;
static constexpr size_t mostBlockBytes = 4 << 10;

/// A run of backticks that is longer than any in `text`.
static std::string getFence(StringRef text, size_t least) {
  std::string fence(least, '`');
  while (text.contains(fence))
    fence += '`';
  return fence;
}

static std::string quoteInline(StringRef text) {
  std::string line = toPrintable(toOneLine(text.take_front(mostInlineBytes)));
  if (text.size() > mostInlineBytes)
    line += "...";
  std::string fence = getFence(line, 1);
  std::string padding = fence.size() > 1 || line.empty() ? " " : "";
  return fence + padding + line + padding + fence;
}

/// A table is split at its bars even within code.
static std::string quoteForTable(StringRef text) {
  std::string cell;
  for (char character : quoteInline(text))
    cell += character == '|' ? "\\|" : std::string(1, character);
  return cell;
}

static std::string quoteBlock(StringRef language, StringRef text) {
  std::string fence = getFence(text, 3);
  return formatv("{0}{1}\n{2}\n{0}\n", fence, language, toPrintable(text));
}

static void printRest(raw_ostream &out, size_t total) {
  if (total > mostListed)
    out << "\n" << total - mostListed << " more are in `report.html`.\n";
}

static void printNewFinding(raw_ostream &out, const Report &report,
                            const Finding &finding) {
  const Example &example = finding.example;
  out << "\n### " << quoteInline(finding.id) << "\n\n- "
      << getName(finding.verdict) << ": " << quoteInline(example.message)
      << "\n- Blame: " << quoteInline(finding.blame.describe())
      << "\n- Seen: " << describeSightings(finding) << "\n";
  if (finding.baseline)
    out << "- Baseline: " << describe(*finding.baseline) << "\n";
  out << "\n";
  // A command that is cut short is of no use.
  out << quoteBlock("sh", example.replayCommand.size() <= mostBlockBytes
                              ? example.replayCommand
                              : "tilefuzz repro findings/" + finding.id);
  if (std::optional<Listing> program =
          report.getProgram(finding, mostBlockBytes))
    out << "\n<details><summary>" << program->file << "</summary>\n\n"
        << quoteBlock("mlir", program->text) << "\n</details>\n";
}

static void printBriefly(raw_ostream &out, StringRef title,
                         ArrayRef<const Finding *> findings) {
  if (findings.empty())
    return;
  out << "\n### " << title << "\n\n";
  for (const Finding *finding : findings.take_front(mostListed))
    out << "- " << quoteInline(finding->known.value_or(finding->defect.id))
        << ": " << countOf(finding->count, "case")
        << (finding->baseline == OnBaseline::Passes ? "; not in the baseline"
                                                    : "")
        << "\n";
  printRest(out, findings.size());
}

static void printTable(raw_ostream &out, StringRef title, const CountList &rows,
                       uint64_t cases) {
  if (rows.empty())
    return;
  out << "\n| " << title << " | Cases | Share |\n|---|--:|--:|\n";
  for (const auto &[name, count] : ArrayRef(rows).take_front(mostListed))
    out << "| " << quoteForTable(name) << " | " << count << " | "
        << describeShare(count, cases) << " |\n";
  printRest(out, rows.size());
}

static void printPatternTable(raw_ostream &out, const Summary &summary) {
  auto rows = summary.sortPatterns();
  if (!rows.empty())
    out << "\n| Pattern | Tried | Applied | |\n|---|--:|--:|---|\n";
  for (const auto &[name, use] : ArrayRef(rows).take_front(mostListed))
    out << "| " << quoteForTable(name) << " | " << use.tried << " | "
        << use.applied << " | "
        << (use.applied ? "" : quoteForTable(explainPattern(use))) << " |\n";
  printRest(out, rows.size());
}

static void printSeeds(raw_ostream &out, const Summary &summary) {
  if (summary.seeds.empty())
    return;
  out << "\nSeeds: " << describeSeeds(summary) << ".\n\n";
  size_t unusable = 0;
  for (const SeedRecord &seed : summary.seeds)
    if (seed.problem && unusable++ < mostListed)
      out << "- " << quoteInline(seed.name) << ": "
          << quoteInline(*seed.problem) << "\n";
  printRest(out, unusable);
}

std::string tilefuzz::printMarkdown(const Report &report) {
  const Summary &summary = report.summary;
  std::string text;
  raw_string_ostream out(text);
  out << "## tilefuzz: " << report.getHeadline() << "\n\n"
      << report.describeTotals();
  if (!summary.suite)
    out << " Seed " << summary.identity.seed << ".";
  out << "\n";
  if (!summary.complete)
    out << "\n**Not complete:**\n\n";
  for (const std::string &gap : report.describeGaps())
    out << "- " << gap << "\n";

  auto [fresh, old, known] = report.getFindings();
  for (const Finding *finding : ArrayRef(fresh).take_front(mostListed))
    printNewFinding(out, report, *finding);
  printRest(out, fresh.size());
  printBriefly(out, "Also in the baseline", old);
  printBriefly(out, "Known issues", known);

  out << "\n### Coverage\n";
  printPatternTable(out, summary);
  printSeeds(out, summary);
  printTable(out, "Verdict", listVerdicts(summary), summary.cases);
  printTable(out, "Fired", sortByCount(summary.fired), summary.cases);
  CountList newer = sortByCount(summary.instructions);
  llvm::erase_if(newer, [](const auto &row) {
    return !StringRef(row.first).ends_with(sme2Suffix);
  });
  printTable(out, "SME2 instruction", newer, summary.cases);
  printTable(out, "Not compared", sortByCount(summary.reasons), summary.cases);
  printTable(out, "Drawn again", sortByCount(summary.redrawn), summary.cases);
  return text;
}
