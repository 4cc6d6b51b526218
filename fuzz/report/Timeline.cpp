// Findings over time. A curve that still rises at its end says that a longer
// campaign would find more.

#include "fuzz/report/Figures.h"
#include "fuzz/results/Parts.h"

#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace llvm;
using namespace tilefuzz;

/// The plot within the drawing, in pixels.
static constexpr double left = 34;
static constexpr double right = 430;
static constexpr double top = 10;
static constexpr double bottom = 130;

/// Merged runs each count their time from their own start.
static double getLongestSeconds(const Summary &summary) {
  double longest = 0.1;
  for (const Part &part : getParts(summary))
    longest = std::max(longest, part.seconds);
  for (const Finding &finding : summary.findings)
    longest = std::max(longest, finding.firstSeconds);
  return longest;
}

static void addAxes(Markup &html, size_t findings, double seconds) {
  html.add("path",
           {{"class", "axis"},
            {"d", formatv("M{0} {1}V{2}H{3}", left, top, bottom, right)}});
  auto addLabel = [&](double x, double y, const Twine &text) {
    html.add("text", {{"x", x}, {"y", y}, {"text-anchor", "end"}}, text);
  };
  addLabel(left - 6, top + 4, Twine(findings));
  addLabel(left - 6, bottom + 4, "0");
  addLabel((left + right) / 2 + 12, bottom + 16,
           formatv("{0:f1} s", seconds / 2));
  addLabel(right, bottom + 16, formatv("{0:f1} s", seconds));
}

static void addCurve(Markup &html, ArrayRef<const Finding *> findings,
                     double seconds) {
  auto getX = [&](size_t index) {
    return std::round(left + (right - left) *
                                 std::max(findings[index]->firstSeconds, 0.0) /
                                 seconds);
  };
  auto getY = [&](size_t index) {
    return std::round(bottom - (bottom - top) * (index + 1) / findings.size());
  };
  std::string path = formatv("M{0} {1}", left, bottom);
  for (size_t index : seq(findings.size()))
    path += formatv("H{0}V{1}", getX(index), getY(index));
  path += formatv("H{0}", right);
  html.add("path", {{"class", "curve"}, {"d", path}});
  for (size_t index : seq(findings.size())) {
    const Finding &finding = *findings[index];
    html.nest("circle",
              {{"class", finding.isNew() ? "new" : "known"},
               {"cx", getX(index)},
               {"cy", getY(index)},
               {"r", "4"}},
              [&] {
                html.add("title", {},
                         formatv("{0}, after {1:f1} s", finding.id,
                                 finding.firstSeconds));
              });
  }
}

void tilefuzz::addTimeline(Markup &html, const Report &report) {
  auto [findings, old, known] = report.getFindings();
  append_range(findings, concat<const Finding *>(old, known));
  double seconds = getLongestSeconds(report.summary);
  if (findings.empty())
    return html.add("p", {{"class", "note"}}, "None.");
  std::ranges::sort(findings, {}, [](const Finding *finding) {
    return std::tie(finding->firstSeconds, finding->id);
  });
  html.nest("svg",
            {{"class", "timeline"},
             {"role", "img"},
             {"aria-label", "Findings over time"},
             {"width", "440"},
             {"viewBox", "0 0 440 152"}},
            [&] {
              addAxes(html, findings.size(), seconds);
              addCurve(html, findings, seconds);
            });
  html.add("p", {{"class", "note"}},
           formatv("The last was first seen after {0:f1} s. Known issues are "
                   "hollow.",
                   findings.back()->firstSeconds));
}
