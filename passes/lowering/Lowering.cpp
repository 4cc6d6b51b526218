#include "tilefuzz/Lowering.h"

std::vector<std::string> tilefuzz::getLoweringSteps(mlir::ModuleOp, Target) {
  return {"one-shot-bufferize{bufferize-function-boundaries "
          "function-boundary-type-conversion=identity-layout-map}",
          "convert-linalg-to-loops",
          "expand-strided-metadata",
          "lower-affine",
          "convert-scf-to-cf",
          "convert-to-llvm",
          "reconcile-unrealized-casts"};
}

void tilefuzz::registerLoweringPipeline() {}
