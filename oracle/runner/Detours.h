// Patches linked AArch64 code, so that a run shows what it executed. The
// compiler under test emits what it would anyway.

#ifndef TILEFUZZ_ORACLE_RUNNER_DETOURS_H
#define TILEFUZZ_ORACLE_RUNNER_DETOURS_H

#include "oracle/runner/Linker.h"

#include <set>

namespace tilefuzz {

/// The watched instructions that a run has executed.
struct Executed {
  bool outerProduct = false;
  /// As `findSme2Form` names them.
  std::set<std::string> sme2;
};

class Detours {
public:
  /// With `confinesSve`, an SVE instruction outside streaming mode is a fault,
  /// as it is on a CPU that has SME alone. QEMU cannot be such a CPU.
  explicit Detours(bool confinesSve = false) : confinesSve(confinesSve) {}

  /// Links `object`, with its detours.
  Result<Image> link(llvm::StringRef object, const AddressSpace &space);
  /// `flags` are those of a run of the image.
  Executed decode(uint64_t flags) const;

private:
  struct Site {
    size_t index;
    llvm::SmallVector<unsigned, 2> flags;
    bool checksMode = false;
  };
  std::vector<Site> findSites(llvm::ArrayRef<uint32_t> code);

  bool confinesSve;
  /// What the flags after the first stand for.
  std::vector<std::string> forms;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_RUNNER_DETOURS_H
