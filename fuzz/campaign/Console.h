// What a campaign says on the terminal, or in a log.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_CONSOLE_H
#define TILEFUZZ_FUZZ_CAMPAIGN_CONSOLE_H

#include "fuzz/results/Summary.h"

namespace tilefuzz {

/// One line that is rewritten on a terminal, and a plain line now and then
/// anywhere else.
class ProgressLine {
public:
  ProgressLine();
  ~ProgressLine() { clear(); }

  void update(const Summary &summary, std::optional<uint64_t> goal);
  /// Makes room for other output.
  void clear();

private:
  bool onTerminal;
  bool shown = false;
  double lastShown;
  /// In seconds. In a log, lines come soon at first and then more rarely.
  double interval;
};

void printFinding(const Finding &finding, llvm::StringRef folder);
/// The verdicts, the coverage and the findings of the campaign in `folder`.
/// Without a folder it has no findings.
void printTotals(const Summary &summary, llvm::StringRef folder);
/// Says how often the user's passes changed the IR, and warns if never.
void printChanged(uint64_t changed, uint64_t cases, llvm::raw_ostream &stream);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_CONSOLE_H
