// The flags of the commands that take cases from files, folders or tokens.

#ifndef TILEFUZZ_FUZZ_CLI_CASEFLAGS_H
#define TILEFUZZ_FUZZ_CLI_CASEFLAGS_H

#include "fuzz/flags/SetupFlags.h"
#include "fuzz/reduce/Reduce.h"
#include "oracle/import/UserFile.h"

namespace tilefuzz {

struct LoadedCase {
  /// As the user named it.
  std::string source;
  /// With the flags applied.
  Case theCase;
  /// Why it cannot be judged, if it cannot: `--input` or `--shape` does not fit
  /// its function, or its RUN line cannot be followed.
  std::optional<std::string> misfit;
  /// Set for a generated case that is still as it was generated.
  std::optional<Derivation> derivation;
  TestPlace place;
};

/// The cases of one file, and what else there is to say of it.
struct LoadedFile {
  std::vector<LoadedCase> cases;
  /// Its cases have been taken out.
  UserFile rest;
  /// Of all its functions.
  std::vector<std::string> names;
};

struct LoadedCases {
  Setup setup;
  std::unique_ptr<mlir::MLIRContext> context;
  /// What `--input` and `--shape` say.
  Inputs given;
  std::vector<LoadedCase> cases;
  /// Some input could not be read. That has been reported.
  bool incomplete = false;
  /// By name: the programs in which the RUN lines that name them may run.
  std::map<std::string, Tools> allowedTools;

  /// Looks for `name` on PATH, and probes it.
  llvm::Error allowTool(const std::string &name);
  /// For the cases of a RUN line that names `tool`.
  Setup getSetupFor(const std::string &tool) const;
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

  /// The steps of `load`, for those who find their cases in other ways too.
  llvm::Expected<LoadedCases> begin();
  llvm::Error add(llvm::ArrayRef<std::string> sources, bool isAlone,
                  LoadedCases &loaded) const;
  llvm::Error prepareToRun(LoadedCases &loaded) const;
  /// Applies the flags to the cases of `file`. Reports nothing.
  LoadedFile adopt(const std::string &source, UserFile file,
                   LoadedCases &loaded) const;
  ReadOptions getReadOptions(const Setup &setup) const {
    return {.followsEveryLine = !setup.overrides.schedule};
  }
  /// Differs for flags that give other cases.
  std::string describe() const;

private:
  llvm::Expected<Inputs> parseInputs() const;
  llvm::Error loadArtifact(const std::string &source, llvm::StringRef bytes,
                           LoadedCases &loaded) const;
  llvm::Error loadSource(const std::string &source, LoadedCases &loaded) const;

  llvm::cl::list<std::string> inputs;
  llvm::cl::list<std::string> shapes;
  llvm::cl::opt<std::string> entry;
  SetupFlags setupFlags;
  std::optional<RecipeFlags> recipeFlags;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CLI_CASEFLAGS_H
