// The flags that say what code is compiled for, and where it runs.

#ifndef TILEFUZZ_FUZZ_FLAGS_MACHINEFLAGS_H
#define TILEFUZZ_FUZZ_FLAGS_MACHINEFLAGS_H

#include "fuzz/flags/CommandLine.h"
#include "oracle/compiler/Overrides.h"
#include "oracle/judge/Oracle.h"

namespace tilefuzz {

/// `--qemu` and `--runner`.
class RunnerFlags {
public:
  explicit RunnerFlags(CommandLine &line);

  /// Whether SME code is to run on something other than our own QEMU.
  bool isOnHardware() const;
  /// Finds QEMU and chooses the runner. Only then does a lack of QEMU count.
  llvm::Error choose(Tools &tools) const;
  /// Also tries the guest, and notes what it can do.
  llvm::Error connect(Tools &tools) const;

private:
  llvm::cl::opt<std::string> qemu;
  llvm::cl::opt<std::string> runner;
};

class MachineFlags {
public:
  explicit MachineFlags(CommandLine &line);

  /// On hardware, `overrides` also keep cases to what it has. `flags` gets
  /// those that a replay needs.
  llvm::Error resolve(OracleOptions &oracle, Overrides &overrides,
                      std::vector<std::string> &flags) const;
  /// Tries the guest of `target`.
  llvm::Error prepareToRun(Tools &tools, Target target) const;

private:
  llvm::Error resolveCompilation(const OracleOptions &oracle,
                                 Overrides &overrides) const;

  llvm::cl::opt<Target> target;
  llvm::cl::list<unsigned> svl;
  llvm::cl::list<unsigned> vl;
  llvm::cl::opt<unsigned> optLevel;
  llvm::cl::opt<std::string> cpu;
  llvm::cl::opt<std::string> features;
  llvm::cl::opt<std::string> llvmPasses;
  RunnerFlags runner;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_FLAGS_MACHINEFLAGS_H
