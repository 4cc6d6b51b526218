// What a trial is doing, kept where the oracle can still read it after the
// trial's process has crashed or been killed.

#ifndef TILEFUZZ_ORACLE_JUDGE_PROGRESS_H
#define TILEFUZZ_ORACLE_JUDGE_PROGRESS_H

#include "oracle/judge/Judgement.h"
#include "oracle/support/Child.h"

#include <cmath>

namespace tilefuzz {

/// Text that needs no heap.
class FixedText {
public:
  void set(llvm::StringRef text) {
    size = std::min(text.size(), bytes.size());
    std::copy_n(text.begin(), size, bytes.begin());
  }
  std::string get() const {
    return {bytes.data(), std::min(size, bytes.size())};
  }

private:
  std::array<char, 256> bytes{};
  size_t size = 0;
};

/// Work during which a crash or a sleep means something else than usual.
enum class Activity {
  Usual,
  /// Compiles the untransformed program, as the reference.
  StandingIn,
  /// Runs the reference pipeline.
  Bringing,
  /// Folds copies of the IR, to see whether a step really changed it.
  Folding,
};

struct Progress {
  /// Charges the time since the last call to the stage that ends.
  void enter(Stage next) {
    double now = getOwnCpuSeconds();
    seconds[static_cast<size_t>(stage)] += now - since;
    limit = HUGE_VAL;
    since = now;
    stage = next;
  }

  Stage stage = Stage::Harness;
  double since = 0;
  /// The most CPU time that this stage should take, going by earlier cases.
  double limit = HUGE_VAL;
  /// The trial has ended itself, because `pattern` kept applying.
  bool ranAway = false;
  Depth depth = Depth::Run;
  StageSeconds seconds{};
  /// The reference is known, so what fails from here on is under test.
  bool hasReference = false;
  bool hasCompiledReference = false;
  Activity activity = Activity::Usual;
  bool changedByUser = false;
  bool usedTheirCompiler = false;
  bool inOptimizer = false;
  FixedText addedFeatures;
  size_t finishedSteps = 0;
  /// The last step that changed the IR, until the backend takes over.
  FixedText lastChanger;
  StepPlace changersPlace;
  StepPlace place;
  FixedText step;
  FixedText pattern;
  /// Return addresses at a crash.
  std::array<void *, 64> frames{};
  int frameCount = 0;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_PROGRESS_H
