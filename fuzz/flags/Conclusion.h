// The exit status of a command that judged cases.

#ifndef TILEFUZZ_FUZZ_FLAGS_CONCLUSION_H
#define TILEFUZZ_FUZZ_FLAGS_CONCLUSION_H

#include "fuzz/flags/CommandLine.h"
#include "fuzz/results/Summary.h"

namespace tilefuzz {

/// `summary` counts the cases that the status is for.
inline CommandResult conclude(const Summary &summary, uint64_t newFindings) {
  if (newFindings > 0 && !summary.hasOwnFaults())
    return ExitStatus::NewFinding;
  if (std::optional<std::string> shortfall = summary.findShortfall())
    return llvm::createStringError(*shortfall);
  return ExitStatus::NothingNew;
}

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_FLAGS_CONCLUSION_H
