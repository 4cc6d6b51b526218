// What earlier cases have shown. It lies in shared memory, so all the workers
// of a campaign learn from each other. It saves time, and changes no verdict.

#ifndef TILEFUZZ_ORACLE_JUDGE_HISTORY_H
#define TILEFUZZ_ORACLE_JUDGE_HISTORY_H

#include "oracle/case/Case.h"
#include "oracle/judge/Progress.h"
#include "oracle/support/SharedMemory.h"

#include <bitset>

namespace tilefuzz {

class NameSet {
public:
  void insert(llvm::StringRef name);
  bool contains(llvm::StringRef name) const;

private:
  std::bitset<1 << 20> hashes;
};

/// Which kinds of IR the lowering and the backend have had.
class LoweringHistory {
public:
  /// Whether `scheduled` is among the tenth of cases that bring them the most
  /// that is new, or is one of a steady sample of the rest.
  bool isWorthRunning(mlir::ModuleOp scheduled, const MachineSettings &machine);

private:
  std::bitset<1 << 22> seen;
  /// The least novelty for which a case is run.
  double threshold = 1;
  unsigned passedOver = 0;
};

/// How long steps take, and which suspected hangs have proved real.
class HangHistory {
public:
  void noteSeconds(llvm::StringRef step, double seconds);
  /// Far more than `step` has ever needed; infinite while that is not known.
  double getLimit(llvm::StringRef step) const;

  /// The patterns that seemed to apply for ever, and then their step finished.
  NameSet finite;
  /// The kinds of hang that have been waited out.
  NameSet confirmed;

private:
  struct Times {
    unsigned count = 0;
    double sum = 0;
    double longest = 0;
  };
  std::array<Times, 1 << 12> times;
};

/// Processes update it without locks: a lost update costs only time.
class History {
  SharedMemory forLowering{sizeof(LoweringHistory)};
  SharedMemory forHangs{sizeof(HangHistory)};
  SharedMemory forLacked{sizeof(NameSet)};
  SharedMemory forProducts{sizeof(NameSet)};
  SharedMemory forOutage{sizeof(FixedText)};

public:
  LoweringHistory &lowering = *new (forLowering.data()) LoweringHistory;
  HangHistory &hangs = *new (forHangs.data()) HangHistory;
  /// The passes and the backend flags that the user's compiler has
  /// refused to know.
  NameSet &lacked = *new (forLacked.data()) NameSet;
  /// The outer products that the emulator has computed rightly.
  NameSet &soundProducts = *new (forProducts.data()) NameSet;
  /// Why the runner has stayed out of reach, once it has. No case can be judged
  /// after that.
  FixedText &outage = *new (forOutage.data()) FixedText;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_HISTORY_H
