// The RUN lines of each form of exported test.

#ifndef TILEFUZZ_FUZZ_EXPORT_TESTWRITER_H
#define TILEFUZZ_FUZZ_EXPORT_TESTWRITER_H

#include "fuzz/export/Driver.h"
#include "fuzz/export/LitTest.h"
#include "oracle/judge/Oracle.h"

namespace tilefuzz {

/// Below the folder that holds `bin`.
constexpr llvm::StringLiteral testRuntimePath =
    "lib/tilefuzz/runtime-aarch64.o";

/// Whether the step runs one of this project's passes.
bool needsTilefuzzOpt(const Step &step);

/// What a case of `machine` is compiled for on `target`, given what its trial
/// has covered.
MachineSettings getCompiledMachine(MachineSettings machine, Target target,
                                   const Coverage &coverage);
/// As QEMU's `-cpu` takes it.
std::string getEmulatedCpu(Lengths lengths);

class TestWriter {
public:
  /// `steps` is the schedule as a plan gives it. Each test starts as a
  /// copy of `blank`.
  TestWriter(const Case &theCase, Schedule steps,
             const OracleOptions &oracleOptions, LitTest blank);

  /// Each of these goes on from where the one before it stops.
  LitTest runSchedule() const;
  LitTest runLowering(llvm::ArrayRef<std::string> lowering) const;
  LitTest runBackend(llvm::ArrayRef<std::string> lowering,
                     const Coverage &coverage) const;

  LitTest runOnHost(llvm::ArrayRef<std::string> lowering,
                    llvm::ArrayRef<CheckedCall> calls) const;
  LitTest runUnderQemu(llvm::ArrayRef<std::string> lowering,
                       const Coverage &coverage,
                       llvm::ArrayRef<CheckedCall> calls,
                       llvm::ArrayRef<Lengths> lengths) const;

  /// For what the ordinary tools cannot show.
  LitTest runTilefuzz() const;

  /// The start of a command that runs the schedule's stock steps.
  std::string getOptCommand() const { return opt + passFlags + dialectFlags; }
  const FileSet &getPathFiles() const { return blank.pathFiles; }

  bool usesOwnPasses() const;
  /// Its tests lower the program as it is.
  TestWriter withoutSchedule() const;

private:
  void applySteps(Pipe &pipe, const Schedule &some,
                  const std::string &stockProgram) const;
  Pipe applySchedule() const;
  std::string getBackendTool(llvm::StringRef name) const;
  Pipe lower(llvm::ArrayRef<std::string> lowering) const;
  Pipe lowerAndRename(llvm::ArrayRef<std::string> lowering) const;
  Pipe generateCode(Pipe lowered, Target target,
                    const Coverage &coverage) const;
  Driver makeDriver(llvm::ArrayRef<CheckedCall> calls) const;
  LitTest checkOutput(Pipe pipe, llvm::StringRef pattern) const;
  LitTest finish(LitTest test) const;

  const Case &theCase;
  Schedule steps;
  const OracleOptions &oracleOptions;
  LitTest blank;
  /// Words of RUN lines. The flags start with a space, or are empty.
  std::string opt;
  /// Empty for none.
  std::string toolchain;
  std::string dialectFlags;
  std::string passFlags;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_EXPORT_TESTWRITER_H
