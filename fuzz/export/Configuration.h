// The lit configuration of exported tests: how tests name files of this machine
// without holding their paths, and how to run a test.

#ifndef TILEFUZZ_FUZZ_EXPORT_CONFIGURATION_H
#define TILEFUZZ_FUZZ_EXPORT_CONFIGURATION_H

#include "fuzz/export/LitTest.h"
#include "oracle/judge/Oracle.h"

namespace tilefuzz {

constexpr llvm::StringLiteral litConfigurationFile = "lit.cfg.py";
/// Where the tools were on the machine that wrote the folder.
constexpr llvm::StringLiteral litPathsFile = "lit.paths.json";

/// Each gives the substitution that stands for the file at `path`. If its name
/// is not enough to find it, `pathFiles` gets a file that says where it is.
std::string referToOpt(llvm::StringRef path, FileSet &pathFiles);
std::string referToToolchain(llvm::StringRef folder, FileSet &pathFiles);
std::string referToPlugin(llvm::StringRef path, FileSet &pathFiles);

/// Whether `text` is the configuration of an earlier release, unedited.
bool isOutdatedConfiguration(llvm::StringRef text);

struct TestRun {
  /// `Unknown` if lit could not be run.
  enum class Outcome { Passed, Failed, Unknown };
  Outcome outcome = Outcome::Unknown;
  /// The first tool that failed.
  std::string tool;
  /// What that tool printed, and then how it ended: "killed by SIGSEGV" or
  /// "exit status 1". FileCheck's starts with a summary, "expected X, got Y".
  std::string output;

  bool passed() const { return outcome == Outcome::Passed; }
  bool failed() const { return outcome == Outcome::Failed; }
};

/// Runs `test` with lit, in a folder of its own.
TestRun runTest(LitTest test, const OracleOptions &oracleOptions);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_EXPORT_CONFIGURATION_H
