// Reduces a defect of LLVM's backend to a few lines of LLVM IR, with
// llvm-reduce.

#ifndef TILEFUZZ_FUZZ_LLVMSTYLE_BACKENDIR_H
#define TILEFUZZ_FUZZ_LLVMSTYLE_BACKENDIR_H

#include "fuzz/export/Driver.h"
#include "fuzz/llvmstyle/Isolate.h"
#include "oracle/support/Files.h"

namespace tilefuzz {

/// Each method gives an empty text if it does not succeed.
class BackendIr {
public:
  BackendIr(const JudgedCase &judged, const TestPlan &plan, Oracle &oracle);

  /// What the backend was given.
  const std::string &getOriginal() const { return original; }
  /// The flags for `llc`.
  const std::vector<std::string> &getFlags() const { return flags; }
  /// Those for `opt`, which runs first if it is to blame. Otherwise it has run.
  const std::vector<std::string> &getOptFlags() const { return optFlags; }

  /// What stands in the assembly where streaming mode begins.
  llvm::StringRef getStreamingStart() const;

  /// The smallest IR on which `llc` still fails as `reason` says, which is the
  /// text of a FAILS-WITH line.
  std::string reduceCrash(llvm::StringRef reason) const;
  /// The smallest IR that still has an instruction that matches the regular
  /// expression `pattern`, once it has entered streaming mode.
  std::string reduceInstruction(llvm::StringRef pattern) const;
  /// The smallest IR that gets `call` wrong at `lengths`, and gets it right on
  /// the other target, at another level of optimization or at other lengths.
  std::string reduceWrongCode(const CheckedCall &call, Lengths lengths) const;

  /// The assembly of the functions in `ir`, without comments.
  std::string compile(llvm::StringRef ir) const;

private:
  std::string runScript(FileSet files, llvm::StringRef script) const;
  std::string reduce(FileSet files, llvm::StringRef interesting,
                     llvm::StringRef script) const;

  const JudgedCase &judged;
  const OracleOptions &options;
  std::vector<std::string> flags;
  std::vector<std::string> optFlags;
  std::string original;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LLVMSTYLE_BACKENDIR_H
