// What the three reports say, and the functions that print each.

#ifndef TILEFUZZ_FUZZ_REPORT_CONTENTS_H
#define TILEFUZZ_FUZZ_REPORT_CONTENTS_H

#include "fuzz/results/Summary.h"

namespace tilefuzz {

struct Listing {
  /// "reduced.mlir" or "case.mlir".
  std::string file;
  std::string text;
};

struct Report {
  const Summary &summary;
  /// By id: the program of each finding whose folder has one.
  std::map<std::string, Listing> programs;

  enum class Outcome {
    NothingCompared,
    TooLittleTested,
    NewFindings,
    NotComplete,
    NothingNew
  };
  Outcome getOutcome() const;
  /// "2 new findings", "Nothing new".
  std::string getHeadline() const;
  /// "1000 cases in 65.0 s; 990 compared; 1 known issue."
  std::string describeTotals() const;
  /// Why the campaign is not complete. Empty if it is.
  std::vector<std::string> describeGaps() const;
  struct Findings {
    std::vector<const Finding *> fresh;
    std::vector<const Finding *> old;
    std::vector<const Finding *> known;
  };
  Findings getFindings() const;
  /// The program of `finding`, cut to about `mostBytes`, with a note if it was.
  std::optional<Listing> getProgram(const Finding &finding,
                                    size_t mostBytes) const;
};

/// "3 cases; reduced", "1 case; not reduced; flaky: ...".
std::string describeSightings(const Finding &finding);
/// "2 known issues", "3 that the baseline has too, 0 known issues".
std::string describeOtherFindings(const Summary &summary);
/// "12.5%".
std::string describeShare(uint64_t count, uint64_t total);

/// Why the pattern never applied, as far as the counts tell; or nothing.
std::string explainPattern(const PatternUse &use);
/// "9 of 12 seeds were mutated; 2 cannot be used; 1 was not reached in time".
std::string describeSeeds(const Summary &summary);

using CountList = std::vector<std::pair<std::string, uint64_t>>;
/// The most frequent first.
CountList sortByCount(const Counts &counts);
/// The verdicts that occurred, the most frequent first.
CountList listVerdicts(const Summary &summary);

std::string printHtml(const Report &report);
std::string printJUnit(const Report &report);
/// Stays well below the 1 MiB that GitHub allows a job summary.
std::string printMarkdown(const Report &report);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_REPORT_CONTENTS_H
