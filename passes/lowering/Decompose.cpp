// Calls the stock decompositions that only the transform dialect exposes.
// Packs that those cannot handle are computed element by element.

#include "passes/lowering/OwnSteps.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/Utils/Utils.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Pass/Pass.h"

using namespace mlir;

/// Replaces `op` with a tensor of its destination's sizes, whose elements
/// `makeElement` gives.
template <typename Op>
static void generateElements(
    RewriterBase &rewriter, Op op,
    function_ref<Value(OpBuilder &, Location, ValueRange)> makeElement) {
  rewriter.replaceOpWithNewOp<tensor::GenerateOp>(
      op, op.getDest().getType(),
      tensor::createDynamicDimValues(rewriter, op.getLoc(), op.getDest()),
      [&](OpBuilder &builder, Location at, ValueRange indices) {
        tensor::YieldOp::create(builder, at, makeElement(builder, at, indices));
      });
}

static void gatherPacked(RewriterBase &rewriter, linalg::PackOp pack) {
  SmallVector<Value> tiles = getValueOrCreateConstantIndexOp(
      rewriter, pack.getLoc(), pack.getMixedTiles());
  generateElements(
      rewriter, pack,
      [&](OpBuilder &builder, Location at, ValueRange packed) -> Value {
        SmallVector<Value> plain(packed.drop_back(tiles.size()));
        for (auto [outer, dim] : llvm::enumerate(pack.getOuterDimsPerm()))
          plain[dim] = packed[outer];
        Value isInside = arith::ConstantIntOp::create(builder, at, 1, 1);
        for (auto [dim, tile, inner] :
             llvm::zip_equal(pack.getInnerDimsPos(), tiles,
                             packed.take_back(tiles.size()))) {
          Value start = arith::MulIOp::create(builder, at, plain[dim], tile);
          plain[dim] = arith::AddIOp::create(builder, at, start, inner);
          Value size =
              tensor::DimOp::create(builder, at, pack.getSource(), dim);
          isInside = arith::AndIOp::create(
              builder, at, isInside,
              arith::CmpIOp::create(builder, at, arith::CmpIPredicate::slt,
                                    plain[dim], size));
        }
        auto read = [&](OpBuilder &where) -> Value {
          return tensor::ExtractOp::create(where, at, pack.getSource(), plain);
        };
        if (!pack.getPaddingValue())
          return read(builder);
        return scf::IfOp::create(
                   builder, at, isInside,
                   [&](OpBuilder &inside, Location) {
                     scf::YieldOp::create(inside, at, read(inside));
                   },
                   [&](OpBuilder &outside, Location) {
                     scf::YieldOp::create(outside, at, pack.getPaddingValue());
                   })
            .getResult(0);
      });
}

static void gatherUnpacked(RewriterBase &rewriter, linalg::UnPackOp unpack) {
  SmallVector<Value> tiles = getValueOrCreateConstantIndexOp(
      rewriter, unpack.getLoc(), unpack.getMixedTiles());
  generateElements(
      rewriter, unpack,
      [&](OpBuilder &builder, Location at, ValueRange plain) -> Value {
        SmallVector<Value> packed(plain);
        SmallVector<Value> inner;
        for (auto [dim, tile] :
             llvm::zip_equal(unpack.getInnerDimsPos(), tiles)) {
          packed[dim] = arith::DivUIOp::create(builder, at, plain[dim], tile);
          inner.push_back(
              arith::RemUIOp::create(builder, at, plain[dim], tile));
        }
        if (!unpack.getOuterDimsPerm().empty())
          applyPermutationToVector(packed, unpack.getOuterDimsPerm());
        packed.append(inner);
        return tensor::ExtractOp::create(builder, at, unpack.getSource(),
                                         packed);
      });
}

/// The stock decompositions reshape. They cannot tell two dynamic sizes apart,
/// and need the packed type to be as static as the plain one makes it.
template <typename Op>
static bool needsGathering(Op op, Type plain, Type packed) {
  if (!op.hasPureTensorSemantics())
    return false;
  ArrayRef<int64_t> shape = cast<ShapedType>(packed).getShape();
  ArrayRef<int64_t> tiles = shape.take_back(op.getInnerDimsPos().size());
  if (ShapedType::isDynamicShape(tiles))
    return true;
  RankedTensorType inferred = linalg::PackOp::inferPackedType(
      cast<RankedTensorType>(plain), tiles, op.getInnerDimsPos(),
      op.getOuterDimsPerm());
  return !std::ranges::equal(
      shape, inferred.getShape(), [](int64_t given, int64_t wanted) {
        return ShapedType::isDynamic(given) == ShapedType::isDynamic(wanted);
      });
}

static LogicalResult decompose(RewriterBase &rewriter, Operation *op) {
  rewriter.setInsertionPoint(op);
  if (auto pack = dyn_cast<linalg::PackOp>(op);
      pack && needsGathering(pack, pack.getSourceType(), pack.getDestType())) {
    gatherPacked(rewriter, pack);
    return success();
  }
  if (auto unpack = dyn_cast<linalg::UnPackOp>(op);
      unpack &&
      needsGathering(unpack, unpack.getDestType(), unpack.getSourceType())) {
    gatherUnpacked(rewriter, unpack);
    return success();
  }
  if (auto pack = dyn_cast<linalg::PackOp>(op))
    return linalg::lowerPack(rewriter, pack,
                             /*lowerPadLikeWithInsertSlice=*/false);
  if (auto unpack = dyn_cast<linalg::UnPackOp>(op))
    return linalg::lowerUnPack(rewriter, unpack,
                               /*lowerUnpadLikeWithExtractSlice=*/false);
  auto softmax = cast<linalg::SoftmaxOp>(op);
  if (!softmax.hasPureTensorSemantics())
    return failure();
  FailureOr<SmallVector<Value>> results = softmax.decomposeOperation(rewriter);
  if (succeeded(results))
    rewriter.replaceOp(op, *results);
  return results;
}

namespace {

struct DecomposePass : PassWrapper<DecomposePass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(DecomposePass)

  StringRef getArgument() const override { return "tilefuzz-decompose"; }
  StringRef getDescription() const override {
    return "Decompose linalg.pack, linalg.unpack and linalg.softmax";
  }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry
        .insert<affine::AffineDialect, arith::ArithDialect, math::MathDialect,
                scf::SCFDialect, tensor::TensorDialect>();
  }

  void runOnOperation() override {
    IRRewriter rewriter(&getContext());
    getOperation()->walk([&](Operation *op) {
      if (!isa<linalg::PackOp, linalg::UnPackOp, linalg::SoftmaxOp>(op) ||
          succeeded(decompose(rewriter, op)))
        return;
      op->emitOpError("has no stock decomposition in this form");
      signalPassFailure();
    });
  }
};

} // namespace

void tilefuzz::registerDecomposePass() { PassRegistration<DecomposePass>(); }
