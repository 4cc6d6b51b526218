// Turns index computations into polynomials.

#include "passes/fuse-slices/IndexAlgebra.h"
#include "passes/fuse-slices/Tensors.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace tilefuzz::slices;
using llvm::DynamicAPInt;

unsigned IndexAlgebra::intern(const Unknown &unknown) {
  auto found = llvm::find(unknowns, unknown);
  if (found != unknowns.end())
    return found - unknowns.begin();
  unknowns.push_back(unknown);
  return unknowns.size() - 1;
}

Polynomial IndexAlgebra::min(const Polynomial &lhs, const Polynomial &rhs) {
  if (std::optional<DynamicAPInt> difference = (lhs - rhs).getConstant())
    return *difference <= 0 ? lhs : rhs;
  auto [first, second] =
      std::minmax(lhs, rhs, [](const Polynomial &a, const Polynomial &b) {
        return a.getTerms() < b.getTerms();
      });
  return Polynomial::getUnknown(intern({Unknown::Min, {}, 0, first, second}));
}

Polynomial IndexAlgebra::max(const Polynomial &lhs, const Polynomial &rhs) {
  return lhs + rhs - min(lhs, rhs);
}

Polynomial IndexAlgebra::floorDiv(const Polynomial &lhs,
                                  const Polynomial &rhs) {
  Polynomial quotient, rest = lhs;
  std::optional<DynamicAPInt> divisor = rhs.getConstant();
  if (divisor && *divisor > 0) {
    for (const auto &[monomial, coefficient] : lhs.getTerms())
      if (monomial.empty() || coefficient % *divisor == 0)
        quotient = quotient +
                   Polynomial(monomial, llvm::floorDiv(coefficient, *divisor));
    rest = lhs - quotient * rhs;
    if (rest.getConstant())
      return quotient;
  }
  return quotient +
         Polynomial::getUnknown(intern({Unknown::FloorDiv, {}, 0, rest, rhs}));
}

Polynomial IndexAlgebra::ceilDiv(const Polynomial &lhs, const Polynomial &rhs) {
  return floorDiv(lhs + rhs - 1, rhs);
}

Polynomial IndexAlgebra::substitute(const Polynomial &in, unsigned unknown,
                                    const Polynomial &replacement) {
  // An unknown's operands have lower numbers, so one sweep rebuilds them all.
  llvm::DenseMap<unsigned, Polynomial> replaced = {{unknown, replacement}};
  auto rebuild = [&](const Polynomial &old) {
    Polynomial sum;
    for (const auto &[monomial, coefficient] : old.getTerms()) {
      Polynomial product({}, coefficient);
      for (unsigned factor : monomial)
        product = product *
                  replaced.lookup_or(factor, Polynomial::getUnknown(factor));
      sum = sum + product;
    }
    return sum;
  };
  for (unsigned number : getParts(in)) {
    const Unknown &old = unknowns[number];
    if (old.kind == Unknown::Min)
      replaced[number] = min(rebuild(old.lhs), rebuild(old.rhs));
    else if (old.kind == Unknown::FloorDiv)
      replaced[number] = floorDiv(rebuild(old.lhs), rebuild(old.rhs));
  }
  return rebuild(in);
}

SmallVector<unsigned> IndexAlgebra::getParts(const Polynomial &in) const {
  llvm::BitVector used(unknowns.size());
  auto mark = [&](const Polynomial &polynomial) {
    for (const auto &term : polynomial.getTerms())
      for (unsigned factor : term.first)
        used.set(factor);
  };
  mark(in);
  for (int number = used.find_last(); number >= 0;
       number = used.find_prev(number)) {
    if (unknowns[number].value)
      continue;
    mark(unknowns[number].lhs);
    mark(unknowns[number].rhs);
  }
  return llvm::to_vector_of<unsigned>(used.set_bits());
}

bool IndexAlgebra::dependsOn(const Polynomial &in, unsigned unknown) const {
  return llvm::is_contained(getParts(in), unknown);
}

bool IndexAlgebra::variesIn(const Polynomial &in, Operation *loop) const {
  return llvm::any_of(getParts(in), [&](unsigned number) {
    Value value = unknowns[number].value;
    return value && isDefinedIn(value, loop);
  });
}

bool IndexAlgebra::variesOpaquelyIn(const Polynomial &in,
                                    Operation *loop) const {
  return llvm::any_of(getParts(in), [&](unsigned number) {
    Value value = unknowns[number].value;
    if (!value || !isDefinedIn(value, loop))
      return false;
    return unknowns[number].kind != Unknown::Count ||
           value.getParentBlock()->getParentOp() != loop;
  });
}

std::optional<LoopRange> IndexAlgebra::getLoopRange(Value inductionVar) {
  auto argument = dyn_cast<BlockArgument>(inductionVar);
  if (!argument || !argument.getType().isIndex())
    return std::nullopt;
  LoopLikeOpInterface loop = asTensorLoop(argument.getOwner()->getParentOp());
  unsigned number = argument.getArgNumber();
  if (!loop || number >= loop.getLoopInductionVars()->size())
    return std::nullopt;
  if (auto forOp = dyn_cast<scf::ForOp>(*loop); forOp && forOp.getUnsignedCmp())
    return std::nullopt;

  LoopRange range{get((*loop.getLoopLowerBounds())[number]),
                  get((*loop.getLoopUpperBounds())[number]),
                  get((*loop.getLoopSteps())[number])};
  Polynomial span = range.upper - range.lower;
  if (ceilDiv(span, range.step) != 1)
    range.count = intern({Unknown::Count, inductionVar, 0, span, range.step});
  return range;
}

Polynomial IndexAlgebra::getExtent(Value tensor, unsigned dim) {
  ExtentSource source = findExtent(tensor, dim);
  if (source.size)
    return get(source.size);
  return Polynomial::getUnknown(
      intern({Unknown::Extent, source.tensor, source.dim}));
}

static bool isSmall(const Polynomial &polynomial) {
  return polynomial.getTerms().size() <= 32 &&
         llvm::all_of(polynomial.getTerms(), [](const auto &term) {
           return term.first.size() <= 4 && abs(term.second) <= INT64_MAX;
         });
}

Polynomial IndexAlgebra::get(OpFoldResult index) {
  if (std::optional<int64_t> constant = getConstantIntValue(index))
    return *constant;
  auto value = cast<Value>(index);
  if (auto found = converted.find(value); found != converted.end())
    return found->second;

  constexpr unsigned maxDepth = 64;
  llvm::SaveAndRestore deeper(depth, depth + 1);
  std::optional<Polynomial> result;
  if (depth < maxDepth)
    result = convert(value);
  if (!result || !isSmall(*result))
    result = Polynomial::getUnknown(intern({Unknown::Opaque, value}));
  converted[value] = *result;
  return *result;
}

std::optional<Polynomial> IndexAlgebra::convert(Value value) {
  if (std::optional<LoopRange> range = getLoopRange(value)) {
    if (!range->count)
      return range->lower;
    return range->lower + Polynomial::getUnknown(*range->count) * range->step;
  }
  Operation *op = value.getDefiningOp();
  if (!op || !value.getType().isIndex())
    return std::nullopt;
  if (auto dimOp = dyn_cast<tensor::DimOp>(op)) {
    if (std::optional<unsigned> dim = getValidDim(dimOp))
      return getExtent(dimOp.getSource(), *dim);
    return std::nullopt;
  }
  if (isa<affine::AffineApplyOp, affine::AffineMinOp, affine::AffineMaxOp>(op))
    return convertAffine(op);
  if (isa_and_present<arith::ArithDialect>(op->getDialect()) &&
      op->getNumOperands() == 2)
    return convertArith(op);
  return std::nullopt;
}

std::optional<Polynomial> IndexAlgebra::convertArith(Operation *op) {
  Polynomial lhs = get(op->getOperand(0));
  Polynomial rhs = get(op->getOperand(1));
  if (isa<arith::AddIOp>(op))
    return lhs + rhs;
  if (isa<arith::SubIOp>(op))
    return lhs - rhs;
  if (isa<arith::MulIOp>(op))
    return lhs * rhs;

  // The other ops agree with the mathematical ones only for some signs.
  bool anySign = isa<arith::MinSIOp, arith::MaxSIOp>(op);
  bool isExtremum = anySign || isa<arith::MinUIOp, arith::MaxUIOp>(op);
  bool anyDividend = isa<arith::FloorDivSIOp, arith::CeilDivSIOp>(op);
  if (!anySign && (!proveAtMost(isExtremum ? 0 : 1, rhs) ||
                   (!anyDividend && !proveAtMost(0, lhs))))
    return std::nullopt;
  if (isExtremum)
    return isa<arith::MinSIOp, arith::MinUIOp>(op) ? min(lhs, rhs)
                                                   : max(lhs, rhs);
  if (isa<arith::FloorDivSIOp, arith::DivSIOp, arith::DivUIOp>(op))
    return floorDiv(lhs, rhs);
  if (isa<arith::CeilDivSIOp, arith::CeilDivUIOp>(op))
    return ceilDiv(lhs, rhs);
  if (isa<arith::RemSIOp, arith::RemUIOp>(op))
    return lhs - floorDiv(lhs, rhs) * rhs;
  return std::nullopt;
}

std::optional<Polynomial> IndexAlgebra::convertAffine(Operation *op) {
  AffineMap map = op->getAttrOfType<AffineMapAttr>("map").getValue();
  std::optional<Polynomial> result;
  for (AffineExpr expr : map.getResults()) {
    std::optional<Polynomial> next =
        convert(expr, map.getNumDims(), op->getOperands());
    if (!next)
      return std::nullopt;
    if (!result)
      result = next;
    else
      result = isa<affine::AffineMinOp>(op) ? min(*result, *next)
                                            : max(*result, *next);
  }
  return result;
}

std::optional<Polynomial>
IndexAlgebra::convert(AffineExpr expr, unsigned numDims, ValueRange operands) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue();
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return get(operands[dim.getPosition()]);
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return get(operands[numDims + symbol.getPosition()]);

  auto binary = cast<AffineBinaryOpExpr>(expr);
  std::optional<Polynomial> lhs = convert(binary.getLHS(), numDims, operands);
  std::optional<Polynomial> rhs = convert(binary.getRHS(), numDims, operands);
  if (!lhs || !rhs || !isSmall(*lhs) || !isSmall(*rhs))
    return std::nullopt;
  switch (expr.getKind()) {
  case AffineExprKind::Add:
    return *lhs + *rhs;
  case AffineExprKind::Mul:
    return *lhs * *rhs;
  case AffineExprKind::FloorDiv:
    return floorDiv(*lhs, *rhs);
  case AffineExprKind::CeilDiv:
    return ceilDiv(*lhs, *rhs);
  default:
    return *lhs - floorDiv(*lhs, *rhs) * *rhs;
  }
}
