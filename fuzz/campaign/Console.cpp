#include "fuzz/campaign/Console.h"

#include "fuzz/report/Contents.h"
#include "oracle/support/Child.h"
#include "oracle/support/Text.h"

#include "llvm/Support/FormatVariadic.h"

#include <sys/ioctl.h>
#include <unistd.h>

using namespace llvm;
using namespace tilefuzz;

ProgressLine::ProgressLine()
    : onTerminal(errs().is_displayed() && StringRef(getenv("TERM")) != "dumb"),
      lastShown(getWallSeconds()), interval(onTerminal ? 0.2 : 1) {}

void ProgressLine::clear() {
  if (std::exchange(shown, false))
    errs() << "\r\033[K";
}

void ProgressLine::update(const Summary &summary,
                          std::optional<uint64_t> goal) {
  if (getWallSeconds() - lastShown < interval)
    return;
  lastShown = getWallSeconds();
  uint64_t fresh = summary.countNewFindings();
  std::string line = formatv(
      "{0}{1} cases, {2:f0} s, {3:f1}/s; {4} new, {5} {7}, {6} not compared",
      summary.cases, goal ? "/" + std::to_string(*goal) : "", summary.seconds,
      summary.cases / std::max(summary.seconds, 0.001), fresh,
      summary.findings.size() - fresh, summary.cases - summary.countCompared(),
      summary.countOldFindings() > 0 ? "old or known" : "known");
  if (!onTerminal) {
    constexpr double longestInterval = 30;
    interval = std::min(2 * interval, longestInterval);
    errs() << line + "\n";
    return;
  }
  // A line that wraps cannot be rewritten.
  winsize size{};
  if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    line.resize(std::min<size_t>(line.size(), size.ws_col - 1));
  errs() << "\r" + line + "\033[K";
  shown = true;
}

void tilefuzz::printFinding(const Finding &finding, StringRef folder) {
  const Example &example = finding.example;
  outs() << (finding.known     ? "known issue " + *finding.known
             : finding.isOld() ? "old finding " + finding.id
                               : "new finding " + finding.id)
         << (example.flaky ? " (flaky)" : "") << "\n  "
         << getName(finding.verdict) << ": " << example.message
         << "\n  blame:  " << finding.blame.describe()
         << (finding.baseline
                 ? "\n  baseline: " + describe(*finding.baseline).str()
                 : "")
         << "\n  saved:  " << folder << "/findings/" << finding.id
         << "\n  replay: " << example.replayCommand << "\n";
  outs().flush();
}

void tilefuzz::printChanged(uint64_t changed, uint64_t cases,
                            raw_ostream &stream) {
  stream << "your passes changed the IR in " << changed << " of "
         << countOf(cases, "case") << "\n";
  stream.flush();
  if (changed == 0)
    errs() << "tilefuzz: warning: your passes never changed the IR, so they "
              "were not tested\n";
}

static void printShares(StringRef title, const Counts &counts, uint64_t cases) {
  outs() << title << "\n";
  for (const auto &[name, count] : counts)
    outs() << formatv("  {0,-28} {1,8} {2,7:p1}\n", name, count,
                      count / std::max<double>(cases, 1));
}

static void printCommonReasons(StringRef title, const Counts &reasons,
                               size_t shownCount) {
  CountList sorted = sortByCount(reasons);
  if (!sorted.empty())
    outs() << title << ", most often because\n";
  for (const auto &[reason, count] : ArrayRef(sorted).take_front(shownCount))
    outs() << formatv("  {0,6}  {1}\n", count, reason);
}

static void printPatterns(const Summary &summary) {
  constexpr size_t shownCount = 20;
  auto sorted = summary.sortPatterns();
  if (!sorted.empty())
    outs() << "patterns of your passes, by cases\n     tried  applied\n";
  for (const auto &[name, use] : ArrayRef(sorted).take_front(shownCount)) {
    std::string why = explainPattern(use);
    outs() << formatv("  {0,8} {1,8}  {2}{3}\n", use.tried, use.applied, name,
                      why.empty() ? "" : " (" + why + ")");
  }
  if (sorted.size() > shownCount)
    outs() << "  and " << sorted.size() - shownCount
           << " more in report.html\n";
}

void tilefuzz::printTotals(const Summary &summary, StringRef folder) {
  outs() << formatv("\n{0} in {1:f1} s{2}\n", countOf(summary.cases, "case"),
                    summary.seconds, summary.complete ? "" : " (not complete)");
  Counts verdicts = summary.verdicts;
  std::erase_if(verdicts, [](const auto &entry) { return entry.second == 0; });
  printShares("verdicts", verdicts, summary.cases);
  if (summary.countInterpreted() > 0)
    printShares("depths", summary.depths, summary.cases);
  if (!summary.suite)
    printShares("cases that exercised", summary.fired, summary.cases);
  printCommonReasons("not compared", summary.reasons, summary.suite ? 15 : 5);
  printCommonReasons("drawn again for your compiler or machine",
                     summary.redrawn, 5);
  if (summary.usedTheirCompiler)
    outs() << "your compiler was exercised by " << *summary.usedTheirCompiler
           << " of " << countOf(summary.cases, "case") << "\n";
  if (summary.suite)
    outs() << summary.suite->describe() << "\n";
  if (!summary.seeds.empty())
    outs() << describeSeeds(summary) << "\n";
  printPatterns(summary);
  if (summary.changed)
    printChanged(*summary.changed, summary.cases, outs());

  if (folder.empty())
    return;
  outs() << countOf(summary.countNewFindings(), "new finding") << ", "
         << describeOtherFindings(summary) << "\n";
  for (const Finding &finding : summary.findings)
    outs() << formatv("  {0}: {1}; {2}\n", finding.id,
                      countOf(finding.count, "case"), finding.getSignature());
  outs() << "results are in " << folder << "\n";
  outs().flush();
}
