// Evaluates affine expressions on a stack.

#include "oracle/interpreter/IndexMap.h"

#include "llvm/Support/CheckedArithmetic.h"

namespace tilefuzz::interp {

IndexMap::IndexMap(ArrayRef<AffineExpr> results, unsigned dimCount) {
  for (AffineExpr result : results)
    append(result, dimCount);
}

void IndexMap::append(AffineExpr expr, unsigned dimCount) {
  int64_t value = 0;
  if (auto binary = dyn_cast<AffineBinaryOpExpr>(expr)) {
    append(binary.getLHS(), dimCount);
    append(binary.getRHS(), dimCount);
    linear &= expr.getKind() == AffineExprKind::Add ||
              (expr.getKind() == AffineExprKind::Mul &&
               isa<AffineConstantExpr>(binary.getRHS()));
  } else if (auto dim = dyn_cast<AffineDimExpr>(expr)) {
    value = dim.getPosition();
  } else if (auto symbol = dyn_cast<AffineSymbolExpr>(expr)) {
    value = dimCount + symbol.getPosition();
  } else {
    value = cast<AffineConstantExpr>(expr).getValue();
  }
  nodes.push_back({expr.getKind(), value});
}

static std::optional<int64_t> combine(AffineExprKind kind, int64_t a,
                                      int64_t b) {
  if (kind == AffineExprKind::Add)
    return llvm::checkedAdd(a, b);
  if (kind == AffineExprKind::Mul)
    return llvm::checkedMul(a, b);
  if (b <= 0)
    return std::nullopt;
  if (kind == AffineExprKind::Mod)
    return llvm::mod(a, b);
  return kind == AffineExprKind::FloorDiv ? llvm::divideFloorSigned(a, b)
                                          : llvm::divideCeilSigned(a, b);
}

LogicalResult IndexMap::evaluate(Machine &m, ArrayRef<int64_t> inputs,
                                 Dims &results) const {
  results.clear();
  for (auto [kind, value] : nodes) {
    if (kind > AffineExprKind::LAST_AFFINE_BINARY_OP) {
      results.push_back(kind == AffineExprKind::Constant ? value
                                                         : inputs[value]);
      continue;
    }
    int64_t right = results.pop_back_val();
    std::optional<int64_t> combined = combine(kind, results.back(), right);
    if (!combined && kind <= AffineExprKind::Mul)
      return m.fail(Status::Undefined, "index-overflow",
                    "an affine expression overflows");
    if (!combined)
      return m.fail(Status::Undefined,
                    right == 0 ? "division-by-zero" : "negative-divisor",
                    "an affine divisor is " + Twine(right));
    results.back() = *combined;
  }
  return success();
}

} // namespace tilefuzz::interp
