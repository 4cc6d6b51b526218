// Sorts the command line into tilefuzz's flags and libFuzzer's.

#ifndef TILEFUZZ_FUZZ_LIBFUZZER_OPTIONS_H
#define TILEFUZZ_FUZZ_LIBFUZZER_OPTIONS_H

#include "fuzz/campaign/CampaignOptions.h"
#include "fuzz/flags/CommandLine.h"

namespace tilefuzz {

struct FuzzerArguments {
  explicit FuzzerArguments(llvm::ArrayRef<char *> given);

  /// The value of libFuzzer's flag `-name=`.
  std::optional<llvm::StringRef> getValue(llvm::StringRef name) const;
  /// The same, as a number; 0 if it is absent.
  int64_t getNumber(llvm::StringRef name) const;
  /// Whether libFuzzer only runs the files that are named.
  bool runsFiles() const;
  /// libFuzzer's command line, with the defaults that suit this target.
  std::vector<std::string> getEngineCommand() const;

  std::string program;
  /// Those of $TILEFUZZ_FLAGS, then those that start with two dashes.
  std::vector<std::string> ours;
  std::vector<std::string> engine;
};

struct GuidedOptions {
  CampaignOptions campaign;
  /// Empty for the default.
  std::string out;
  bool blind = false;
  /// The flags that `tilefuzz repro` needs to make the same case of some bytes.
  std::vector<std::string> caseFlags;
};

/// Also loads the plugins, and checks that cases can be run.
llvm::Expected<GuidedOptions> resolveOptions(const FuzzerArguments &arguments);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LIBFUZZER_OPTIONS_H
