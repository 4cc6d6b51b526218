// From the LLVM dialect to an object file.

#ifndef TILEFUZZ_ORACLE_COMPILER_BACKEND_H
#define TILEFUZZ_ORACLE_COMPILER_BACKEND_H

#include "oracle/case/Case.h"
#include "oracle/compiler/Cpu.h"
#include "oracle/data/Verdict.h"

#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace tilefuzz {

/// Translates `module`, which has been lowered.
Result<std::unique_ptr<llvm::Module>> translate(mlir::ModuleOp module,
                                                llvm::LLVMContext &context);

std::string printCode(const llvm::Module &module);

/// The verifier's complaint, as a finding.
std::optional<Failure> findInvalidity(const llvm::Module &module);

/// Null if this LLVM was built without the target.
llvm::TargetMachine *getTargetMachine(const MachineSettings &machine);

/// Does the set-up that the first `generateCode` would, for forked processes to
/// inherit.
void prepareBackend();

enum class CodeForm { Object, Assembly };

/// Generates code as `llc` would. This changes `module`.
Result<std::string> generateCode(llvm::Module &module,
                                 const MachineSettings &machine,
                                 CodeForm form = CodeForm::Object);

/// The flags with which `llc` does as `generateCode` does. The level of
/// optimization is the first.
std::vector<std::string> getLlcFlags(const MachineSettings &machine);

/// Says why `generateCode` would refuse `flag`, if it would.
std::optional<std::string> findBadBackendFlag(llvm::StringRef flag);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_BACKEND_H
