// The cases of `tilefuzz check`, in a form that can go from one process to
// another.

#ifndef TILEFUZZ_FUZZ_CLI_TESTCASE_H
#define TILEFUZZ_FUZZ_CLI_TESTCASE_H

#include "fuzz/cli/CaseFlags.h"

namespace tilefuzz {

/// See `LoadedCase`.
struct TestCase {
  std::string source;
  TestPlace place;
  std::optional<std::string> misfit;
  CaseSettings settings;
  /// As `printProgram` gives it.
  std::string program;
  /// Its function has a case for some other RUN line too.
  bool hasOtherLines = false;

  /// "FILE:LINE: @NAME".
  std::string nameFunction() const;
};

/// In their order, in which the cases of one function stand together.
std::vector<TestCase> packCases(llvm::ArrayRef<LoadedCase> cases);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CLI_TESTCASE_H
