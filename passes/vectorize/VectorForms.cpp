// Which scalar ops the AArch64 backend can run on scalable vectors in streaming
// mode. It cannot fall back to scalars, so anything else would not compile.

#include "passes/vectorize/Forms.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;

bool tilefuzz::isVectorElement(Type type) {
  if (type.isSignlessInteger())
    return llvm::is_contained({8U, 16U, 32U, 64U},
                              type.getIntOrFloatBitWidth());
  return type.isIndex() || type.isF16() || type.isBF16() || type.isF32() ||
         type.isF64();
}

unsigned tilefuzz::limitLanes(unsigned wanted, Type type, bool scalable) {
  // With SVE, LLVM 22 cannot select a masked load or store of <8 x bfloat>.
  return !scalable && type.isBF16() && wanted == 8 ? 4 : wanted;
}

bool tilefuzz::isIntegerDivision(Operation *op) {
  return isa<arith::DivSIOp, arith::DivUIOp, arith::RemSIOp, arith::RemUIOp>(
      op);
}

static bool isArithmetic(Operation *op) {
  using namespace arith;
  return isa<AddFOp, SubFOp, MulFOp, DivFOp, NegFOp, MaximumFOp, MinimumFOp,
             MaxNumFOp, MinNumFOp, AddIOp, SubIOp, MulIOp, MaxSIOp, MinSIOp,
             MaxUIOp, MinUIOp, ShLIOp, ShRSIOp, ShRUIOp, math::AbsFOp,
             math::AbsIOp, math::SqrtOp, math::FmaOp, math::FloorOp,
             math::CeilOp>(op) ||
         tilefuzz::isIntegerDivision(op);
}

static bool isConversion(Operation *op) {
  using namespace arith;
  if (auto truncation = dyn_cast<TruncFOp>(op))
    return !truncation.getRoundingmode();
  return isa<ExtFOp, ExtSIOp, ExtUIOp, TruncIOp, SIToFPOp, UIToFPOp, FPToSIOp,
             FPToUIOp, IndexCastOp, IndexCastUIOp, BitcastOp>(op);
}

/// The ops that make or use conditions.
static bool allowsBooleans(Operation *op) {
  using namespace arith;
  return isa<AndIOp, OrIOp, XOrIOp, CmpIOp, CmpFOp, SelectOp, ExtUIOp, ExtSIOp>(
      op);
}

bool tilefuzz::hasVectorForm(Operation *op) {
  if (!isArithmetic(op) && !isConversion(op) && !allowsBooleans(op))
    return false;
  auto isSupported = [&](Type type) {
    return isVectorElement(type) || (type.isInteger(1) && allowsBooleans(op));
  };
  return llvm::all_of(op->getOperandTypes(), isSupported) &&
         llvm::all_of(op->getResultTypes(), isSupported);
}
