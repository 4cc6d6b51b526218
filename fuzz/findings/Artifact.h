// The case that a libFuzzer input stands for.

#ifndef TILEFUZZ_FUZZ_FINDINGS_ARTIFACT_H
#define TILEFUZZ_FUZZ_FINDINGS_ARTIFACT_H

#include "fuzz/findings/Recipe.h"

namespace tilefuzz {

struct Artifact {
  /// Any bytes will do. About 95% of inputs get the workarounds of `recipe`.
  Artifact(const Recipe &recipe, llvm::StringRef bytes);

  /// Uses up `choices`.
  Case makeCase(mlir::MLIRContext &context) {
    return recipe.makeCase(context, choices);
  }

  Recipe recipe;
  Choices choices;
};

/// Whether a file is meant as MLIR, even if it does not parse.
bool looksLikeMlir(llvm::StringRef path, llvm::StringRef contents);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_FINDINGS_ARTIFACT_H
