// What the machine behind a guest can run.

#ifndef TILEFUZZ_ORACLE_RUNNER_ABILITIES_H
#define TILEFUZZ_ORACLE_RUNNER_ABILITIES_H

#include "oracle/case/Case.h"

#include <set>

namespace tilefuzz {

struct Abilities {
  /// The features that it lacks, by LLVM's names. Only those count that a
  /// compiler may use unasked: the probe tries each kind of outer product.
  std::set<std::string> lacks;
  /// The streaming and the SVE lengths, in bits, from the shortest.
  std::vector<unsigned> svls;
  std::vector<unsigned> vls;

  /// From what an AArch64 guest announces.
  static Abilities ofGuest(uint64_t hwcap, uint64_t hwcap2, uint64_t svls,
                           uint64_t vls);
  /// Of the CPU that tilefuzz runs on.
  static Abilities ofHost();

  /// Names a feature of `machine` that it lacks.
  std::optional<std::string> findLack(const MachineSettings &machine) const;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_RUNNER_ABILITIES_H
