#include "fuzz/report/Contents.h"

#include "fuzz/results/Parts.h"
#include "oracle/support/Text.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilefuzz;

Report::Outcome Report::getOutcome() const {
  if (summary.countCompared() == 0)
    return Outcome::NothingCompared;
  if (summary.countNewFindings() > 0)
    return Outcome::NewFindings;
  if (summary.findShortfall())
    return Outcome::TooLittleTested;
  return summary.complete ? Outcome::NothingNew : Outcome::NotComplete;
}

std::string Report::getHeadline() const {
  switch (getOutcome()) {
  case Outcome::NothingCompared:
    return "Nothing was compared";
  case Outcome::TooLittleTested:
    return "Not tested in full: " + *summary.findShortfall();
  case Outcome::NewFindings:
    return countOf(summary.countNewFindings(), "new finding");
  case Outcome::NotComplete:
    return "Nothing new, but not complete";
  case Outcome::NothingNew:
    return "Nothing new";
  }
  llvm_unreachable("every outcome is handled");
}

std::string Report::describeTotals() const {
  std::string runs =
      summary.merged ? " over " + countOf(summary.parts.size(), "run") : "";
  std::string totals =
      formatv("{0} in {1:f1} s{2}; {3} compared; {4}.",
              countOf(summary.cases, "case"), summary.seconds, runs,
              summary.countCompared(), describeOtherFindings(summary));
  if (summary.suite)
    totals += " " + summary.suite->describe() + ".";
  if (summary.usedTheirCompiler)
    totals += " Your compiler was exercised by " +
              countOf(*summary.usedTheirCompiler, "case") + ".";
  if (summary.countInterpreted() > 0)
    totals +=
        formatv(" {0} of the cases were interpreted, and not compiled and run.",
                summary.countInterpreted());
  if (summary.changed == 0u)
    return totals + " Your passes never changed the IR, so they were not "
                    "tested.";
  if (summary.changed)
    return totals + " Your passes changed the IR in " +
           countOf(*summary.changed, "case") + ".";
  return totals;
}

std::vector<std::string> Report::describeGaps() const {
  if (summary.complete)
    return {};
  if (!summary.merged)
    return {"the campaign was stopped early; the same command resumes it"};
  std::vector<std::string> gaps = findGaps(Source{"", summary});
  if (gaps.empty())
    gaps.emplace_back("a folder that was to be merged could not be read");
  return gaps;
}

Report::Findings Report::getFindings() const {
  Findings findings;
  for (const Finding &finding : summary.findings)
    (finding.known     ? findings.known
     : finding.isOld() ? findings.old
                       : findings.fresh)
        .push_back(&finding);
  return findings;
}

std::string tilefuzz::describeOtherFindings(const Summary &summary) {
  uint64_t old = summary.countOldFindings();
  return (old == 0 ? ""
                   : countOf(old, "finding") + " that the baseline has too, ") +
         countOf(summary.findings.size() - summary.countNewFindings() - old,
                 "known issue");
}

std::optional<Listing> Report::getProgram(const Finding &finding,
                                          size_t mostBytes) const {
  auto found = programs.find(finding.id);
  if (found == programs.end())
    return std::nullopt;
  const auto &[file, text] = found->second;
  if (text.size() <= mostBytes)
    return Listing{file, StringRef(text).trim().str()};
  return Listing{file, formatv("{0}\n// ... the rest is in findings/{1}/{2}",
                               StringRef(text).take_front(mostBytes),
                               finding.id, file)};
}

std::string tilefuzz::describeSightings(const Finding &finding) {
  const Example &example = finding.example;
  return countOf(finding.count, "case") +
         (example.reduced ? "; reduced" : "; not reduced") +
         (example.flaky ? "; flaky: it did not recur in a fresh process" : "");
}

std::string tilefuzz::describeShare(uint64_t count, uint64_t total) {
  return formatv("{0:p1}", count / std::max<double>(total, 1));
}

std::string tilefuzz::explainPattern(const PatternUse &use) {
  if (use.applied > 0)
    return "";
  if (use.tried > 0)
    return "never applied";
  return use.root == anyRoot ? "never tried"
                             : "never tried: it met no " + use.root;
}

std::string tilefuzz::describeSeeds(const Summary &summary) {
  uint64_t mutated = 0;
  uint64_t unusable = 0;
  for (const SeedRecord &seed : summary.seeds) {
    mutated += seed.cases > 1;
    unusable += seed.cases <= 1 && seed.problem;
  }
  std::string text = formatv("mutants were made of {0} of {1}", mutated,
                             countOf(summary.seeds.size(), "seed"));
  if (unusable > 0)
    text += formatv("; {0} cannot be used", unusable);
  if (uint64_t rest = summary.seeds.size() - mutated - unusable)
    text += formatv("; the campaign was too short for {0}", rest);
  return text;
}

CountList tilefuzz::sortByCount(const Counts &counts) {
  CountList sorted(counts.begin(), counts.end());
  sort(sorted, [](const auto &left, const auto &right) {
    return std::tie(right.second, left.first) <
           std::tie(left.second, right.first);
  });
  return sorted;
}

CountList tilefuzz::listVerdicts(const Summary &summary) {
  CountList verdicts = sortByCount(summary.verdicts);
  std::erase_if(verdicts, [](const auto &entry) { return entry.second == 0; });
  return verdicts;
}
