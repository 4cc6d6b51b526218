// The upstream profile uses only stock transformations, reaches many of them,
// and keeps to what they ask of their callers.

#include "tests/unit/generators/Sample.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "gtest/gtest.h"

using namespace mlir;
using namespace tilefuzz;

static bool schedules(const Case &theCase, StringRef text) {
  return llvm::any_of(*theCase.schedule, [&](const Step &step) {
    return StringRef(step.text).contains(text);
  });
}

template <typename Op>
static double getShareWith(function_ref<bool(Op)> holds) {
  return getShare(getStructuredUpstreamSample(), [&](const Case &theCase) {
    bool found = false;
    getEntry(theCase).walk([&](Op op) { found |= holds(op); });
    return found;
  });
}

TEST(Upstream, SchedulesAreStockAndNotEmpty) {
  for (const Case &theCase : getUpstreamSample()) {
    EXPECT_FALSE(theCase.schedule->empty());
    EXPECT_FALSE(schedules(theCase, "tilefuzz"));
  }
}

TEST(Upstream, SchedulesReachEveryFamily) {
  for (StringRef text : {"tile_using_for",
                         "tile_using_forall",
                         "num_threads",
                         "interchange",
                         "loop.peel",
                         "structured.fuse ",
                         "fuse_into_containing_op",
                         "tile_reduction_using_for",
                         "split_reduction",
                         "structured.pad ",
                         "hoist_pad",
                         "structured.promote",
                         "structured.pack",
                         "lower_pack",
                         "generalize",
                         "specialize",
                         "unit-extent-dims",
                         "fuse-elementwise",
                         "fold-tensor-subset-ops",
                         "canonicalize",
                         "vector_sizes [[",
                         "lower_multi_reduction",
                         "hoist_redundant_vector_transfers",
                         "subset-hoisting",
                         "buffer-loop-hoisting",
                         "analysis-heuristic",
                         "buffer-deallocation-pipeline",
                         "arm-sme-vector-legalization"})
    EXPECT_GT(getShare(getStructuredUpstreamSample(),
                       [&](const Case &one) { return schedules(one, text); }),
              0.1)
        << text.str();
}

TEST(Upstream, ProgramsReachEveryFamily) {
  for (StringRef name :
       {"linalg.index", "tensor.extract", "arith.divsi", "arith.extui",
        "linalg.select", "tensor.pad", "linalg.pack", "linalg.unpack",
        "tensor.expand_shape", "tensor.collapse_shape", "memref.expand_shape",
        "vector.multi_reduction", "vector.mask", "vector.vscale",
        "vector.transpose", "affine.parallel"})
    EXPECT_GT(getShare(getStructuredUpstreamSample(),
                       [&](const Case &one) { return hasOp(one, name); }),
              0.3)
        << name.str();
  EXPECT_GT(getShareWith<linalg::ConvolutionOpInterface>(
                [](linalg::ConvolutionOpInterface) { return true; }),
            2);
  EXPECT_GT(getShareWith<linalg::GenericOp>(
                [](linalg::GenericOp op) { return op.getNumDpsInits() > 1; }),
            2);
}

TEST(Upstream, MapsUseEveryKindOfExpression) {
  for (AffineExprKind kind : {AffineExprKind::Add, AffineExprKind::Mul,
                              AffineExprKind::FloorDiv, AffineExprKind::Mod}) {
    auto usesKind = [&](linalg::GenericOp op) {
      bool found = false;
      for (AffineMap map : op.getIndexingMapsArray())
        map.walkExprs(
            [&](AffineExpr part) { found |= part.getKind() == kind; });
      return found;
    };
    EXPECT_GT(getShareWith<linalg::GenericOp>(usesKind), 0.5);
  }
}

TEST(Upstream, SchedulesKeepToDocumentedPreconditions) {
  constexpr std::pair<StringLiteral, StringLiteral> misuses[] = {
      {"buffer-loop-hoisting", "memref.dealloc"},
      {"buffer-deallocation-pipeline", "memref.dealloc"},
      {"hoist_redundant_vector_transfers", "scf.forall"},
      {"hoist_redundant_vector_transfers", "scf.parallel"},
  };
  for (const Case &theCase : getUpstreamSample())
    for (auto [step, op] : misuses)
      EXPECT_FALSE(schedules(theCase, step) && hasOp(theCase, op))
          << step.str() << " on " << op.str();
}
