// How a campaign makes its cases, and the replay token that names one of them.

#ifndef TILEFUZZ_FUZZ_RECIPE_RECIPE_H
#define TILEFUZZ_FUZZ_RECIPE_RECIPE_H

#include "fuzz/identity/KnownIssues.h"
#include "generators/entry/Generate.h"
#include "oracle/compiler/Overrides.h"

namespace tilefuzz {

/// Everything but the choices that decides what a generated case is.
struct Recipe {
  GeneratorOptions generator;
  Overrides overrides;
  /// The known issues whose workarounds are applied.
  KnownIssues workarounds;

  /// The case has no token.
  Case makeCase(mlir::MLIRContext &context, Choices &choices) const;
  /// A shell-safe word that is the same for campaigns with the same cases.
  std::string getName() const;
};

/// One case of a campaign.
struct Replay {
  Recipe recipe;
  uint64_t seed = 0;
  uint64_t index = 0;

  /// Applies the workarounds of `recipe` to about 95% of the indices.
  static Replay forCampaign(Recipe recipe, uint64_t seed, uint64_t index);
  Choices getChoices() const { return Choices::fromSeed(seed, index); }
  /// The case has its token. `choices` are fresh from `getChoices`.
  Case makeCase(mlir::MLIRContext &context, Choices &choices) const;
  Case makeCase(mlir::MLIRContext &context) const {
    Choices choices = getChoices();
    return makeCase(context, choices);
  }
};

bool looksLikeToken(llvm::StringRef word);
/// Of a token or of a recipe's name, if this tilefuzz has that version.
std::optional<unsigned> findGeneratorVersion(llvm::StringRef name);

/// Fails, rather than give another program, if the token is of an unknown
/// version of the generators or has been damaged. `known` has the user's
/// workarounds.
llvm::Expected<Replay> parseToken(llvm::StringRef token,
                                  const KnownIssues &known,
                                  mlir::MLIRContext &context);

/// The one-line command that replays `what`: a token or a file.
std::string getReplayCommand(llvm::ArrayRef<std::string> flags,
                             llvm::StringRef what);

/// "chains,nests" or "chains+nests".
llvm::Expected<std::vector<Generator>> parseGenerators(llvm::StringRef names);
llvm::Expected<Profile> parseProfile(llvm::StringRef name);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_RECIPE_RECIPE_H
