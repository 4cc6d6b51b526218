// Finds QEMU, and probes it for instructions that it gets wrong.

#ifndef TILEFUZZ_ORACLE_RUNNER_EMULATOR_H
#define TILEFUZZ_ORACLE_RUNNER_EMULATOR_H

#include "oracle/runner/Guest.h"
#include "oracle/runner/OuterProducts.h"

namespace llvm {
class Module;
} // namespace llvm

namespace tilefuzz {

struct Emulator {
  std::string path;
  /// "10.2.2".
  std::string version;
};

/// Takes `requested` if it is not empty, and otherwise the first of
/// $TILEFUZZ_QEMU, the copy that ci/build fetched, and the programs on PATH.
llvm::Expected<Emulator> findEmulator(llvm::StringRef requested);

/// Runs single instructions on known data. Each probe replaces the object that
/// the guest has loaded, and is run only once.
class EmulatorProbe {
public:
  EmulatorProbe(Guest &guest, mlir::MLIRContext &context)
      : guest(guest), context(context) {}

  /// Says what the emulator does wrong with `form`, if anything.
  std::optional<std::string> check(const OuterProduct &form);
  /// The names of the outer products that `check` objects to.
  std::vector<std::string> findUnusable();
  /// Whether a predicated load of a tile's column zeroes the inactive elements,
  /// as the architecture requires.
  bool zeroesInactiveColumnElements();

private:
  Lengths getLengths();
  int64_t countLanes(ElementType type);
  Result<Array> run(llvm::StringRef body, const Arguments &arguments);

  Guest &guest;
  mlir::MLIRContext &context;
  std::map<uint32_t, std::optional<std::string>> outerProducts;
  std::optional<bool> zeroesColumns;
};

/// Zeroes each column of a tile before it is loaded, which changes nothing on a
/// sound machine. Returns whether `module` has such a load.
bool zeroColumnsBeforeLoads(llvm::Module &module);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_RUNNER_EMULATOR_H
