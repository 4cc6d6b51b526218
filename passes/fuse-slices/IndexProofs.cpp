// Proves inequalities between index polynomials, from what is known of their
// unknowns.

#include "passes/fuse-slices/IndexAlgebra.h"
#include "passes/fuse-slices/Tensors.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace tilefuzz::slices;

void IndexAlgebra::addEqualExtents(Operation *op) {
  auto linalgOp = dyn_cast<linalg::LinalgOp>(op);
  if (!linalgOp || !linalgOp.hasPureTensorSemantics())
    return;
  SmallVector<std::optional<Polynomial>> loops(linalgOp.getNumLoops());
  for (OpOperand &operand : op->getOpOperands()) {
    if (!isa<RankedTensorType>(operand.get().getType()))
      continue;
    AffineMap map = linalgOp.getMatchingIndexingMap(&operand);
    for (auto [dim, expr] : llvm::enumerate(map.getResults())) {
      auto loop = dyn_cast<AffineDimExpr>(expr);
      if (!loop)
        continue;
      Polynomial extent = getExtent(operand.get(), dim);
      std::optional<Polynomial> &known = loops[loop.getPosition()];
      if (!known)
        known = extent;
      Polynomial zero = *known - extent;
      if (!zero.getConstant() && !llvm::is_contained(zeros, zero))
        zeros.push_back(zero);
    }
  }
}

/// The operands of a linalg op agree on the extent of each loop. This counts
/// the ops that have run by `point`, and those that are then certain to.
void IndexAlgebra::collectEqualExtents() {
  if (std::exchange(hasZeros, true))
    return;
  for (Operation *at = point;; at = at->getParentOp()) {
    for (Operation *op = at->getPrevNode(); op; op = op->getPrevNode())
      addEqualExtents(op);
    for (Operation *op = at; op && isMemoryEffectFree(op);
         op = op->getNextNode())
      addEqualExtents(op);
    if (!isa_and_present<scf::ForOp, scf::ForallOp, scf::IfOp>(
            at->getParentOp()))
      return;
  }
}

void IndexAlgebra::define(unsigned number, Facts &facts,
                          std::vector<Alternatives> &alternatives) const {
  Polynomial self = Polynomial::getUnknown(number);
  const Polynomial &lhs = unknowns[number].lhs, &rhs = unknowns[number].rhs;
  switch (unknowns[number].kind) {
  case Unknown::Opaque:
    return;
  case Unknown::Extent:
    facts.push_back(self);
    return;
  case Unknown::Count:
    llvm::append_values(facts, self, rhs - 1, self * rhs, lhs - self * rhs - 1);
    return;
  case Unknown::Min:
    llvm::append_values(facts, lhs - self, rhs - self);
    alternatives.push_back({{self - lhs}, {self - rhs}});
    return;
  case Unknown::FloorDiv:
    Polynomial product = self * rhs;
    llvm::append_values(facts, rhs - 1, lhs - product, product + rhs - 1 - lhs);
    // The solver does not know that a product has the sign of its factors.
    if (!rhs.getConstant())
      alternatives.push_back(
          {{0 - self, 0 - product}, {self - 1, product - rhs}});
    return;
  }
}

bool IndexAlgebra::refute(const Facts &claims) {
  // Gather only what bears on the claims.
  Facts facts = claims;
  std::vector<Alternatives> alternatives;
  llvm::BitVector defined(unknowns.size()), usedZeros(zeros.size());
  for (size_t next = 0; next < facts.size(); ++next) {
    for (unsigned number : getParts(facts[next])) {
      if (defined.test(number))
        continue;
      defined.set(number);
      define(number, facts, alternatives);
      for (auto [index, zero] : llvm::enumerate(zeros)) {
        if (usedZeros.test(index) || !dependsOn(zero, number))
          continue;
        usedZeros.set(index);
        llvm::append_values(facts, zero, 0 - zero);
      }
    }
  }
  if (!isContradiction(facts, alternatives))
    return false;
  // Anything holds in code that never runs, but rewriting it on such grounds
  // could give types that do not verify.
  facts.erase(facts.begin(), facts.begin() + claims.size());
  return !isContradiction(facts, alternatives);
}

bool IndexAlgebra::proveAtMost(const Polynomial &lhs, const Polynomial &rhs,
                               const Facts &given) {
  std::optional<llvm::DynamicAPInt> excess = (lhs - rhs).getConstant();
  if (excess && (*excess <= 0 || given.empty()))
    return *excess <= 0;
  Facts claims = given;
  claims.push_back(lhs - rhs - 1);
  if (!hasZeros && refute(claims))
    return true;
  collectEqualExtents();
  return refute(claims);
}

bool IndexAlgebra::proveEqual(const Polynomial &lhs, const Polynomial &rhs,
                              const Facts &given) {
  return proveAtMost(lhs, rhs, given) && proveAtMost(rhs, lhs, given);
}
