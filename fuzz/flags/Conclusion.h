// The exit status of a command that judged cases.

#ifndef TILEFUZZ_FUZZ_FLAGS_CONCLUSION_H
#define TILEFUZZ_FUZZ_FLAGS_CONCLUSION_H

#include "fuzz/flags/CommandLine.h"

namespace tilefuzz {

/// `compared` counts the cases that reached a pass or a finding.
inline CommandResult conclude(uint64_t newFindings, uint64_t compared) {
  if (compared == 0)
    return llvm::createStringError(
        "no case reached a pass or a finding, so nothing was tested");
  return newFindings > 0 ? ExitStatus::NewFinding : ExitStatus::NothingNew;
}

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_FLAGS_CONCLUSION_H
