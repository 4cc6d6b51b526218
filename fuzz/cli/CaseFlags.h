// The flags of the commands that take cases from files, folders or tokens.

#ifndef TILEFUZZ_FUZZ_CLI_CASEFLAGS_H
#define TILEFUZZ_FUZZ_CLI_CASEFLAGS_H

#include "fuzz/flags/SetupFlags.h"
#include "fuzz/reduce/Reduce.h"

namespace tilefuzz {

struct LoadedCase {
  /// As the user named it.
  std::string source;
  /// With the flags applied.
  Case theCase;
  /// Why `--input` or `--shape` does not fit its function, if they do not.
  std::optional<std::string> misfit;
  /// Set for a generated case that is still as it was generated.
  std::optional<Derivation> derivation;
};

struct LoadedCases {
  Setup setup;
  std::unique_ptr<mlir::MLIRContext> context;
  std::vector<LoadedCase> cases;
  /// Some input could not be read. That has been reported.
  bool incomplete = false;
};

class CaseFlags {
public:
  explicit CaseFlags(CommandLine &line);

  /// From now on, a file that is not meant as MLIR is a libFuzzer input. Adds
  /// the flags that choose the generators.
  void acceptArtifacts(CommandLine &line) { recipeFlags.emplace(line); }

  /// Each source is a file, "-", a finding's folder or a replay token. The
  /// setup is ready to run the cases. Fails if there are none.
  llvm::Expected<LoadedCases> load(llvm::ArrayRef<std::string> sources);

private:
  llvm::Expected<Inputs> parseInputs() const;
  llvm::Error loadArtifact(const std::string &source, llvm::StringRef bytes,
                           const Inputs &given, LoadedCases &loaded) const;
  llvm::Error loadSource(const std::string &source, const Inputs &given,
                         LoadedCases &loaded) const;

  llvm::cl::list<std::string> inputs;
  llvm::cl::list<std::string> shapes;
  llvm::cl::opt<std::string> entry;
  SetupFlags setupFlags;
  std::optional<RecipeFlags> recipeFlags;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CLI_CASEFLAGS_H
