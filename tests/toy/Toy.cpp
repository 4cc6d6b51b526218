// A user's dialect, as a plugin: one op, a lowering that can be trusted, and a
// quicker one that is right only on powers of two.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

using namespace mlir;

namespace toy {

/// `%r = toy.scale %x by 4 : i32`
class ScaleOp
    : public Op<ScaleOp, OpTrait::OneOperand, OpTrait::OneResult,
                OpTrait::ZeroRegions, OpTrait::SameOperandsAndResultType> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ScaleOp)
  using Op::Op;

  static StringRef getOperationName() { return "toy.scale"; }
  static ArrayRef<StringRef> getAttributeNames() {
    static const StringRef name = "factor";
    return name;
  }

  static ParseResult parse(OpAsmParser &parser, OperationState &state) {
    OpAsmParser::UnresolvedOperand operand;
    IntegerAttr factor;
    if (parser.parseOperand(operand) || parser.parseKeyword("by") ||
        parser.parseAttribute(factor, "factor", state.attributes))
      return failure();
    state.addTypes(factor.getType());
    return parser.resolveOperand(operand, factor.getType(), state.operands);
  }

  void print(OpAsmPrinter &printer) {
    printer << ' ' << getOperand() << " by " << getFactor();
  }

  LogicalResult verify() {
    if (!getFactor() || getFactor().getType() != getOperand().getType())
      return emitOpError("needs a factor of its operand's type");
    return success();
  }

  IntegerAttr getFactor() {
    return (*this)->getAttrOfType<IntegerAttr>("factor");
  }
};

class ToyDialect : public Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ToyDialect)

  explicit ToyDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<ToyDialect>()) {
    addOperations<ScaleOp>();
  }

  static StringRef getDialectNamespace() { return "toy"; }
};

struct ScaleToProduct : OpRewritePattern<ScaleOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(ScaleOp op,
                                PatternRewriter &rewriter) const override {
    rewriter.replaceOpWithNewOp<arith::MulIOp>(
        op, op.getOperand(),
        arith::ConstantOp::create(rewriter, op.getLoc(), op.getFactor()));
    return success();
  }
};

struct ScaleToShift : OpRewritePattern<ScaleOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(ScaleOp op,
                                PatternRewriter &rewriter) const override {
    const APInt factor = op.getFactor().getValue();
    IntegerAttr shift = rewriter.getIntegerAttr(
        op.getFactor().getType(), factor.isZero() ? 0 : factor.logBase2());
    rewriter.replaceOpWithNewOp<arith::ShLIOp>(
        op, op.getOperand(),
        arith::ConstantOp::create(rewriter, op.getLoc(), shift));
    return success();
  }
};

template <typename Pattern>
struct LowerToy : PassWrapper<LowerToy<Pattern>, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LowerToy)

  StringRef getArgument() const override {
    return std::is_same_v<Pattern, ScaleToShift> ? "toy-to-shifts"
                                                 : "toy-to-arith";
  }

  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<arith::ArithDialect>();
  }

  void runOnOperation() override {
    RewritePatternSet patterns(&this->getContext());
    patterns.add<Pattern>(&this->getContext());
    if (failed(
            applyPatternsGreedily(this->getOperation(), std::move(patterns))))
      this->signalPassFailure();
  }
};

} // namespace toy

extern "C" DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "toy", "0", [](DialectRegistry *registry) {
            registry->insert<toy::ToyDialect>();
          }};
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "toy", "0", [] {
            PassRegistration<toy::LowerToy<toy::ScaleToProduct>>();
            PassRegistration<toy::LowerToy<toy::ScaleToShift>>();
          }};
}
