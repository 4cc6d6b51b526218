// Runs a case's schedule, to learn what a test of it has to run.

#ifndef TILEFUZZ_FUZZ_EXPORT_TESTPLAN_H
#define TILEFUZZ_FUZZ_EXPORT_TESTPLAN_H

#include "oracle/judge/Oracle.h"

namespace tilefuzz {

struct Lowerings {
  /// The steps that the oracle takes.
  std::vector<std::string> exact;
  /// Those, and the stock steps that other IR from the same schedule is likely
  /// to need, as when the defect has been fixed. Scripts stand in for the
  /// lowering's own passes.
  std::vector<std::string> generous;
};

struct TestPlan {
  /// One pass to a step, nested as mlir-opt needs it, and without a final
  /// `tilefuzz-lower-to-sme`. It ends with the step that failed, if one did.
  Schedule steps;
  /// Every step succeeded. Only then is the rest set.
  bool finished = false;
  bool isScalable = false;
  Lowerings sme;
  Lowerings host;

  const Lowerings &getLowerings(Target target) const {
    return target == Target::Sme ? sme : host;
  }
};

/// The schedule gets at most `seconds`.
TestPlan planTest(const Case &theCase, Oracle &oracle, double seconds);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_EXPORT_TESTPLAN_H
