// The data on which a test runs its kernel.

#ifndef TILEFUZZ_FUZZ_EXPORT_CALLS_H
#define TILEFUZZ_FUZZ_EXPORT_CALLS_H

#include "fuzz/export/Driver.h"
#include "fuzz/export/TestPlan.h"

namespace tilefuzz {

/// The lengths at which the case failed, or else those that it has. There is at
/// least one.
std::vector<Lengths> getCandidateLengths(const Case &theCase,
                                         const Judgement &judgement,
                                         const TestPlan &plan);

/// The call that failed; for a case that passes, one for each data set.
std::vector<CheckedCall> prepareCalls(const Case &theCase,
                                      const Judgement &judgement,
                                      Lengths lengths, Oracle &oracle);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_EXPORT_CALLS_H
