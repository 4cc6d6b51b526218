// The case that a libFuzzer input stands for.

#ifndef TILEFUZZ_FUZZ_RECIPE_ARTIFACT_H
#define TILEFUZZ_FUZZ_RECIPE_ARTIFACT_H

#include "fuzz/recipe/Recipe.h"

namespace tilefuzz {

/// An input is a stream of choices, after a mark that gives the version of the
/// generators. An input without a mark is of version 3.
struct MarkedInput {
  static MarkedInput split(llvm::StringRef bytes);
  std::string join() const;

  unsigned version = oldestGeneratorVersion;
  std::string stream;
};

struct Artifact {
  /// Fails only for a version that this tilefuzz lacks. About 95% of inputs get
  /// the workarounds of `recipe`.
  static llvm::Expected<Artifact> read(Recipe recipe, llvm::StringRef bytes);

  /// Uses up `choices`.
  Case makeCase(mlir::MLIRContext &context) {
    return recipe.makeCase(context, choices);
  }

  Recipe recipe;
  Choices choices;
};

/// Whether a file is meant as MLIR, even if it does not parse.
bool looksLikeMlir(llvm::StringRef path, llvm::StringRef contents);
/// The source in a libFuzzer input that is a program, and not choices.
std::optional<std::string> findProgramSource(llvm::StringRef bytes);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_RECIPE_ARTIFACT_H
