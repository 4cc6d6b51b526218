// Chooses what a case is compiled for, among configurations that are in use.

#ifndef TILEFUZZ_GENERATORS_SCHEDULE_TARGETS_H
#define TILEFUZZ_GENERATORS_SCHEDULE_TARGETS_H

#include "generators/core/Choices.h"
#include "oracle/case/Case.h"

namespace tilefuzz::generators {

struct CpuChoice {
  unsigned weight;
  llvm::StringRef cpu;
  llvm::StringRef features;
};

/// Those of `Target::Sme`.
llvm::ArrayRef<CpuChoice> getCpuChoices();

/// Sets the CPU, its features, and the passes of LLVM's optimizer.
void chooseTarget(Choices &choices, MachineSettings &machine);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_SCHEDULE_TARGETS_H
