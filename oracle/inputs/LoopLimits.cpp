// Finds the promises that a schedule makes about dynamic sizes.

#include "oracle/case/Source.h"
#include "oracle/inputs/DataSets.h"

using namespace mlir;
using namespace tilefuzz;

/// After such an op, the sizes that are vectorized are no longer the program's.
static bool changesSizes(StringRef name) {
  return name.contains("tile") || name.contains("fuse") ||
         name.contains("split") || name.contains("pack");
}

LoopLimits tilefuzz::findLoopLimits(const Schedule &schedule,
                                    MLIRContext &context) {
  LoopLimits loopLimits;
  for (const Step &step : schedule) {
    if (step.kind != Step::Kind::Script ||
        !StringRef(step.text).contains("vector_sizes"))
      continue;
    auto script =
        llvm::expectedToOptional(parseModule(step.text, context, "script"));
    if (!script)
      continue;
    WalkResult result = (*script)->walk([&](Operation *op) {
      StringRef name = op->getName().stripDialect();
      if (name != "split_handle" && changesSizes(name))
        return WalkResult::interrupt();
      auto sizes = op->getAttrOfType<DenseI64ArrayAttr>("static_vector_sizes");
      if (sizes && !sizes.empty() &&
          llvm::none_of(sizes.asArrayRef(), ShapedType::isDynamic))
        loopLimits.push_back(sizes.asArrayRef().vec());
      return WalkResult::advance();
    });
    if (result.wasInterrupted())
      break;
  }
  return loopLimits;
}
