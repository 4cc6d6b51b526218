// What the user has chosen to test, and with which programs.

#ifndef TILEFUZZ_FUZZ_FINDINGS_SETUP_H
#define TILEFUZZ_FUZZ_FINDINGS_SETUP_H

#include "fuzz/findings/KnownIssues.h"
#include "oracle/judge/Oracle.h"
#include "oracle/schedule/Overrides.h"

namespace tilefuzz {

struct Setup {
  OracleOptions oracle;
  Overrides overrides;
  KnownIssues known;
  /// Absolute paths of the plugins, which are loaded.
  std::vector<std::string> passPlugins;
  std::vector<std::string> dialectPlugins;
  /// What cases record: "tilefuzz", "llvm", and "qemu" and "opt" if in use.
  std::map<std::string, std::string> versions;
  /// The flags that a replay needs beside its token or its file. They name
  /// programs to run, which a token or a case never does.
  std::vector<std::string> replayFlags;

  /// Whether the user's own passes changed the IR of the case, or broke on it.
  bool wasExercised(const Judgement &judgement) const {
    Stage stage = judgement.symptom.stage;
    return llvm::any_of(judgement.coverage.changedBy,
                        [&](llvm::StringRef step) {
                          return overrides.isUsersStep(step);
                        }) ||
           (isFinding(judgement.verdict) && stage == Stage::Passes);
  }
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_FINDINGS_SETUP_H
