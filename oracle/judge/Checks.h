// The two ways to hold a transformed program against the reference: interpret
// its IR, and run its compiled code.

#ifndef TILEFUZZ_ORACLE_JUDGE_CHECKS_H
#define TILEFUZZ_ORACLE_JUDGE_CHECKS_H

#include "oracle/judge/Reference.h"
#include "oracle/runner/Guest.h"

namespace tilefuzz {

/// A failure, and the data and lengths that it was seen with.
struct Observation {
  Failure failure;
  Symptom symptom;
  size_t dataSet = 0;
};

struct CheckOptions {
  /// Empty where the length is of no account.
  std::vector<Lengths> lengths;
  bool countsLeaks = false;
  /// See `InterpreterOptions::isStrict`.
  bool isStrict = false;
};

struct InterpreterCheck {
  enum class Outcome { Cleared, Failed, Unsupported, Endless };
  Outcome outcome = Outcome::Cleared;
  std::optional<Observation> observation;
};

InterpreterCheck checkByInterpreting(mlir::func::FuncOp transformed,
                                     Reference &reference,
                                     const CheckOptions &options);

struct RunOptions : CheckOptions {
  /// All of it but the arguments and the lengths.
  Call call;
  /// Scalable vectors have the streaming length, and not the SVE length.
  bool streaming = false;
  double seconds = 0;
};

/// Runs what `guest` has loaded. A failure at one length does not end the
/// check at the others.
std::optional<Observation> checkByRunning(Guest &guest, Reference &reference,
                                          const RunOptions &options,
                                          Coverage &coverage);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_CHECKS_H
