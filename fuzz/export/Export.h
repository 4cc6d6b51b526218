// Turns a finding into what a maintainer needs: a lit test and a bug report.

#ifndef TILEFUZZ_FUZZ_EXPORT_EXPORT_H
#define TILEFUZZ_FUZZ_EXPORT_EXPORT_H

#include "fuzz/identity/KnownIssues.h"
#include "oracle/judge/Oracle.h"
#include "oracle/support/Files.h"

namespace tilefuzz {

constexpr llvm::StringLiteral testFile = "test.mlir";
constexpr llvm::StringLiteral reportFile = "report.md";

struct FindingToExport {
  const Case &theCase;
  /// Of `theCase`, with its blame.
  const Judgement &judgement;
  std::string signature;
  /// Null for a new finding.
  const KnownIssue *known = nullptr;
  std::string replayCommand;
  /// Whether the test is marked XFAIL. By default, that of a known issue is.
  bool expectsFailure = known != nullptr;
  /// Takes the test that runs `tilefuzz check`. A test for stock tools has to
  /// be tried out, which costs as much as a hundred cases.
  bool isQuick = false;
  /// For a new finding, a list of known issues that has it.
  std::string entry;
};

/// `test.mlir` and `report.md`, for a finding's folder, and any `.path` file
/// that the test needs beside it. A case that passes gets no report.
FileSet exportFinding(const FindingToExport &finding, Oracle &oracle);

/// What a folder needs so that `lit` runs the tests in and below it.
FileSet getLitConfiguration(const Tools &tools);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_EXPORT_EXPORT_H
