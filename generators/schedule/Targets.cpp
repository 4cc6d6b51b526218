#include "generators/schedule/Targets.h"

#include "generators/core/Table.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace tilefuzz::generators {

llvm::ArrayRef<CpuChoice> getCpuChoices() {
  static constexpr CpuChoice choices[] = {
      {50, "", ""},
      {9, "", "+sve2,+sme2"},
      {7, "", "+sve2p1,+sme2p1"},
      // These three have SVE only in streaming mode.
      {4, "", "-sve"},
      {12, "apple-m4", ""},
      {5, "apple-m5", ""},
      {6, "c1-ultra", ""},
      {3, "c1-pro", ""},
      {4, "c1-nano", ""},
  };
  return choices;
}

void chooseTarget(Choices &choices, MachineSettings &machine) {
  machine.llvmPasses =
      chooseWeighted<const char *>(choices, {{72, ""},
                                             {10, "default<O2>"},
                                             {8, "default<O3>"},
                                             {5, "default<O1>"},
                                             {2, "default<Os>"},
                                             {2, "default<Oz>"},
                                             {1, "default<O0>"}});
  if (machine.target != Target::Sme)
    return;
  const CpuChoice &chosen = getCpuChoices()[choices.weighted(
      llvm::map_to_vector(getCpuChoices(), std::mem_fn(&CpuChoice::weight)))];
  machine.cpu = chosen.cpu;
  machine.features = chosen.features;
}

} // namespace tilefuzz::generators
