// Runs steps in the user's own mlir-opt, which may be of another version.

#ifndef TILEFUZZ_ORACLE_COMPILER_EXTERNALOPT_H
#define TILEFUZZ_ORACLE_COMPILER_EXTERNALOPT_H

#include "oracle/case/Case.h"
#include "oracle/data/Verdict.h"
#include "oracle/support/Child.h"

namespace tilefuzz {

struct OptProgram {
  /// Empty for none.
  std::string path;
  /// Given to it in every run: the plugins to load.
  std::vector<std::string> flags;
};

class ExternalOpt {
public:
  ExternalOpt(OptProgram program, double seconds)
      : program(std::move(program)), seconds(seconds) {}

  /// Replaces `module` with the result of `step`, unless that is the same IR.
  /// IR that the two versions do not read alike is `unsupported`.
  std::optional<Failure> run(const Step &step,
                             mlir::OwningOpRef<mlir::ModuleOp> &module);
  /// The program's complaint if it does not know `passes` or their options.
  std::optional<std::string> findComplaint(llvm::StringRef passes) const;
  /// The innermost named functions of the last crash, from its stack dump.
  const std::vector<std::string> &getFrames() const { return frames; }

private:
  struct Run {
    Ending ending;
    std::string output;
    std::string errors;

    bool succeeded() const;
    /// It gave up in an orderly way.
    bool declined() const;
  };

  Run invoke(llvm::StringRef passes, llvm::StringRef input,
             llvm::ArrayRef<std::string> flags = {}) const;
  Result<mlir::OwningOpRef<mlir::ModuleOp>> read(llvm::StringRef text,
                                                 mlir::MLIRContext &context);
  std::optional<Failure> makeRoundTrip(mlir::ModuleOp module);
  Failure explain(const Run &run, llvm::StringRef passes);

  OptProgram program;
  double seconds;
  /// The IR that was last exchanged, as we print it and as the program does.
  std::string ours;
  std::string theirs;
  std::vector<std::string> frames;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_COMPILER_EXTERNALOPT_H
