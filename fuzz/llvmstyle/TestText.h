// The words of a test in LLVM's style: its commands, and the IR below them.

#ifndef TILEFUZZ_FUZZ_LLVMSTYLE_TESTTEXT_H
#define TILEFUZZ_FUZZ_LLVMSTYLE_TESTTEXT_H

#include "fuzz/export/TestPlan.h"

namespace tilefuzz {

/// The flags with which `mlir-opt` runs `steps`, each after a space.
std::string spellSteps(llvm::ArrayRef<Step> steps, bool asFlags);

/// Moves all that `steps` need into `file`, so that they are stock passes.
/// Fails if one is a pass of ours for which no script can stand in. Code can
/// only be run if it `erasesScripts`, which adds a step after the last script.
mlir::LogicalResult makeSelfContained(mlir::ModuleOp file, Schedule &steps,
                                      bool erasesScripts);

/// The ways to lower an integration test, the shortest first.
std::vector<Schedule> getTestLowerings(const Lowerings &lowerings,
                                       Target target);

std::string getRunnerCommand(const MachineSettings &machine, Target target,
                             const Coverage &coverage);

/// `checks` come first. Each of `printed` stands above one `vector.print` of
/// `main`.
std::string printTestBody(mlir::ModuleOp file,
                          llvm::ArrayRef<std::string> checks,
                          llvm::ArrayRef<std::string> printed);
std::string printLlvmIrBody(llvm::StringRef ir,
                            llvm::ArrayRef<std::string> checks);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LLVMSTYLE_TESTTEXT_H
