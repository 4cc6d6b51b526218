// report.html: one file, without scripts. Findings first, then coverage.

#include "fuzz/report/Figures.h"
#include "fuzz/report/HtmlHead.h"
#include "fuzz/results/Parts.h"
#include "oracle/support/Text.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilefuzz;

static StringRef getTone(Report::Outcome outcome) {
  if (outcome == Report::Outcome::NothingNew)
    return "good";
  return outcome == Report::Outcome::NotComplete ? "warn" : "bad";
}

static void addHeader(Markup &html, const Report &report) {
  html.add("p", {{"class", "note"}},
           report.summary.suite
               ? "tilefuzz check"
               : "tilefuzz, seed " +
                     std::to_string(report.summary.identity.seed));
  html.add("h1", {{"class", getTone(report.getOutcome())}},
           report.getHeadline());
  html.add("p", {}, report.describeTotals());
  if (report.summary.complete)
    return;
  html.nest("div", {{"class", "gaps"}}, [&] {
    html.add("b", {}, "Not complete");
    html.nest("ul", {}, [&] {
      for (const std::string &gap : report.describeGaps())
        html.add("li", {}, gap);
    });
  });
}

static void addTerm(Markup &html, StringRef term, const Twine &text) {
  html.add("dt", {}, term);
  html.add("dd", {}, text);
}

static void addFacts(Markup &html, const Finding &finding) {
  html.add("dt", {}, "Blame");
  html.nest("dd", {}, [&] {
    html.add("b", {}, finding.blame.describe());
    if (!finding.blame.evidence.empty())
      html.add("div", {{"class", "note"}}, finding.blame.evidence);
  });
  if (!finding.defect.id.empty())
    addTerm(html, "Defect", finding.defect.id);
  addTerm(html, "Signature", finding.getSignature());
  addTerm(html, "Seen", describeSightings(finding));
  if (finding.baseline)
    addTerm(html, "Baseline", describe(*finding.baseline));
  addTerm(html, "Folder", "findings/" + finding.id);
  html.add("dt", {}, "Replay");
  html.nest("dd", {}, [&] {
    html.add("pre", {{"class", "command"}}, finding.example.replayCommand);
  });
}

static void addProgram(Markup &html, const Listing &program, bool isOpen) {
  auto addContents = [&] {
    html.add("summary", {}, program.file);
    html.add("pre", {{"class", "program"}}, program.text);
  };
  if (isOpen)
    html.nest("details", {{"open", ""}}, addContents);
  else
    html.nest("details", {}, addContents);
}

static void addExplanation(Markup &html, const Explanation &explanation) {
  if (!explanation.diff.empty()) {
    html.add("p", {{"class", "note"}}, "The faulty rewrite:");
    html.nest("pre", {{"class", "diff"}}, [&] {
      for (StringRef line : split(StringRef(explanation.diff).rtrim(), '\n'))
        html.add("span",
                 {{"class", line.starts_with("-")   ? "bad"
                            : line.starts_with("+") ? "good"
                                                    : "note"}},
                 line + "\n");
    });
  }
  if (!explanation.inputs.empty()) {
    html.add("p", {{"class", "note"}}, "Inputs:");
    html.add("pre", {}, explanation.inputs);
  }
}

static void addFinding(Markup &html, const Report &report,
                       const Finding &finding) {
  constexpr size_t mostProgramBytes = 64 << 10;
  constexpr size_t mostOpenLines = 100;
  const Example &example = finding.example;
  html.nest(
      "article",
      {{"id", "finding-" + finding.id},
       {"class", finding.isNew() ? "new" : "known"}},
      [&] {
        html.add("h4", {}, finding.known.value_or(finding.id));
        html.add("p", {}, getName(finding.verdict) + ": " + example.message);
        html.nest("dl", {}, [&] { addFacts(html, finding); });
        addExplanation(html, example.explanation);
        if (example.difference)
          addDifferenceMap(html, *example.difference);
        if (std::optional<Listing> program =
                report.getProgram(finding, mostProgramBytes))
          addProgram(html, *program,
                     /*isOpen=*/finding.isNew() &&
                         StringRef(program->text).count('\n') < mostOpenLines);
        if (!finding.known && !finding.defect.entry.empty())
          addProgram(html, {"known-issue.yaml", finding.defect.entry},
                     /*isOpen=*/false);
      });
}

static void addIndex(Markup &html, ArrayRef<const Finding *> findings) {
  html.nest("table", {}, [&] {
    for (const Finding *finding : findings)
      html.nest("tr", {}, [&] {
        html.nest("td", {}, [&] {
          html.add("a", {{"href", "#finding-" + finding->id}}, finding->id);
        });
        html.add("td", {}, finding->blame.describe());
        html.add("td", {{"class", "number"}}, countOf(finding->count, "case"));
      });
  });
}

static bool isWrongCode(const Finding *finding) {
  return finding->verdict <= Verdict::RuntimeCrash;
}

using StepGroup = std::pair<std::string, std::vector<const Finding *>>;

/// By what is to blame. Wrong code comes first, both within a group and among
/// the groups.
static std::vector<StepGroup> groupByStep(ArrayRef<const Finding *> given) {
  std::vector<const Finding *> findings;
  copy_if(given, std::back_inserter(findings), isWrongCode);
  copy_if(given, std::back_inserter(findings), std::not_fn(isWrongCode));
  std::vector<StepGroup> groups;
  for (const Finding *finding : findings) {
    const Blame &blame = finding->blame;
    std::string step = blame.fold ? "The folder of " + *blame.fold : blame.step;
    auto group = find_if(
        groups, [&](const StepGroup &each) { return each.first == step; });
    (group == groups.end() ? groups.emplace_back(step, 0) : *group)
        .second.push_back(finding);
  }
  return groups;
}

static void addFindings(Markup &html, const Report &report, StringRef title,
                        ArrayRef<const Finding *> findings) {
  if (findings.empty())
    return;
  html.add("h2", {}, title);
  std::vector<StepGroup> groups = groupByStep(findings);
  std::vector<const Finding *> ordered;
  for (const auto &[step, members] : groups)
    append_range(ordered, members);
  if (ordered.size() > 1)
    addIndex(html, ordered);
  for (const auto &[step, members] : groups) {
    html.add("h3", {{"class", "step"}}, step);
    for (const Finding *finding : members)
      addFinding(html, report, *finding);
  }
}

static void addCountTable(Markup &html, ArrayRef<CountList::value_type> rows,
                          uint64_t cases) {
  html.nest("table", {}, [&] {
    for (const auto &[name, count] : rows)
      html.nest("tr", {{"class", count == 0 ? "warn" : ""}}, [&] {
        std::string share = describeShare(count, cases);
        html.add("td", {}, name);
        html.add("td", {{"class", "number"}}, Twine(count));
        html.add("td", {{"class", "number"}}, share);
        html.nest("td", {{"class", "bar"}},
                  [&] { html.add("div", {{"style", "width:" + share}}); });
      });
  });
}

static void addCountPanel(Markup &html, StringRef title,
                          ArrayRef<CountList::value_type> rows,
                          uint64_t cases) {
  constexpr size_t mostUnfolded = 12;
  html.nest("section", {}, [&] {
    html.add("h3", {}, title);
    if (rows.empty())
      return html.add("p", {{"class", "note"}}, "None.");
    addCountTable(html, rows.take_front(mostUnfolded), cases);
    if (rows.size() <= mostUnfolded)
      return;
    html.nest("details", {}, [&] {
      html.add("summary", {}, Twine(rows.size() - mostUnfolded) + " more");
      addCountTable(html, rows.drop_front(mostUnfolded), cases);
    });
  });
}

static CountList sortByLength(const Counts &counts) {
  CountList sorted(counts.begin(), counts.end());
  sort(sorted, [](const auto &left, const auto &right) {
    return StringRef(left.first).compare_numeric(right.first) < 0;
  });
  return sorted;
}

static void addRow(Markup &html, StringRef name, uint64_t tried,
                   uint64_t changed, StringRef remark) {
  html.nest("tr", {{"class", changed == 0 ? "warn" : ""}}, [&] {
    html.add("td", {}, name);
    html.add("td", {{"class", "number"}}, Twine(tried));
    html.add("td", {{"class", "number"}}, Twine(changed));
    html.add("td", {}, remark);
  });
}

static void addPatternsAndSeeds(Markup &html, const Summary &summary) {
  if (!summary.patterns.empty()) {
    html.add("h2", {}, "Patterns of your passes");
    html.add("p", {{"class", "note"}},
             "The cases in which each was tried, and in which it applied.");
    html.nest("table", {}, [&] {
      for (const auto &[name, use] : summary.sortPatterns())
        addRow(html, name, use.tried, use.applied, explainPattern(use));
    });
  }
  if (summary.seeds.empty())
    return;
  html.add("h2", {}, "Seeds");
  html.add("p", {{"class", "note"}},
           "The cases from each, and those that your passes changed: " +
               describeSeeds(summary) + ".");
  html.nest("table", {}, [&] {
    for (const SeedRecord &seed : summary.seeds)
      addRow(html, seed.name, seed.cases, seed.changed,
             seed.problem.value_or(""));
  });
}

static void addCoverage(Markup &html, const Report &report) {
  const Summary &summary = report.summary;
  std::pair<StringRef, CountList> panels[] = {
      {"Verdicts", listVerdicts(summary)},
      {"Passes fired", sortByCount(summary.fired)},
      {"Why cases were not compared", sortByCount(summary.reasons)},
      {"Ops", sortByCount(summary.ops)},
      {"Element types", sortByCount(summary.elementTypes)},
      {"SME instructions", sortByCount(summary.instructions)},
      {"Streaming vector lengths (SVL), in bits", sortByLength(summary.svl)},
      {"SVE vector lengths (VL), in bits", sortByLength(summary.vl)}};
  html.add("h2", {}, "Coverage");
  html.add("p", {{"class", "note"}},
           "Each row gives a number of cases, and their share of all cases.");
  html.nest("div", {{"class", "panels"}}, [&] {
    html.nest("section", {}, [&] {
      html.add("h3", {}, "Findings over time");
      addTimeline(html, report);
    });
    for (const auto &[title, rows] : panels)
      addCountPanel(html, title, rows, summary.cases);
  });
}

static void addCampaign(Markup &html, const Summary &summary) {
  html.add("h2", {}, "Campaign");
  html.nest("dl", {}, [&] {
    for (const auto &[program, version] : summary.versions)
      addTerm(html, StringRef(program).take_front(16), version);
    addTerm(html, "Recipe", summary.identity.recipe);
    for (const Part &part : getParts(summary))
      addTerm(html, "Run",
              formatv("{0}: {1} in {2:f1} s", describePart(part),
                      countOf(part.cases, "case"), part.seconds));
  });
}

std::string tilefuzz::printHtml(const Report &report) {
  Markup html;
  html.addLiteral("<!DOCTYPE html>\n");
  html.nest("html", {{"lang", "en"}}, [&] {
    html.nest("head", {}, [&] {
      html.addLiteral(htmlHead);
      html.add("title", {}, "tilefuzz: " + report.getHeadline());
    });
    html.nest("body", {}, [&] {
      html.nest("header", {}, [&] { addHeader(html, report); });
      Report::Findings findings = report.getFindings();
      addFindings(html, report, "New findings", findings.fresh);
      addFindings(html, report, "Also in the baseline", findings.old);
      addFindings(html, report, "Known issues", findings.known);
      addPatternsAndSeeds(html, report.summary);
      addCoverage(html, report);
      addCampaign(html, report.summary);
    });
  });
  return html.take();
}
