// Runs LLVM's optimizer, as `opt -passes` does.

#ifndef TILEFUZZ_ORACLE_COMPILER_OPTIMIZER_H
#define TILEFUZZ_ORACLE_COMPILER_OPTIMIZER_H

#include "oracle/case/Case.h"
#include "oracle/data/Verdict.h"

namespace llvm {
class Module;
} // namespace llvm

namespace tilefuzz {

/// One run of the optimizer, which may be cut short to find a faulty pass.
struct Bisection {
  /// Leaves out all optional passes after this many, as `-opt-bisect-limit`
  /// does.
  std::optional<unsigned> limit;
  /// With a limit, gets the name of each optional pass that ran.
  std::vector<std::string> passes;
};

/// Runs `machine.llvmPasses`. `enterPass` gets the name of each pass.
std::optional<Failure>
optimize(llvm::Module &module, const MachineSettings &machine,
         Bisection &bisection,
         llvm::function_ref<void(llvm::StringRef)> enterPass = nullptr);

/// Says why `passes` must not run, in any `opt`: a case file must not be able
/// to make LLVM touch files or start programs.
std::optional<std::string> findForbiddenPass(llvm::StringRef passes);
/// Also says why `optimize` cannot run the passes of `machine`.
std::optional<std::string> findBadPasses(const MachineSettings &machine);

/// The flags with which `opt` does as `optimize` does.
std::vector<std::string> getOptFlags(const MachineSettings &machine);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_OPTIMIZER_H
