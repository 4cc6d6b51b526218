// Index values as polynomials, and proofs about them.
//
// ValueBoundsConstraintSet keeps one side of a minimum and no product of two
// values. Coverage needs both sides, and tiling by a thread count or by a
// dynamic size needs the products. Index arithmetic is taken not to overflow.

#ifndef TILEFUZZ_PASSES_FUSE_SLICES_INDEXALGEBRA_H
#define TILEFUZZ_PASSES_FUSE_SLICES_INDEXALGEBRA_H

#include "passes/fuse-slices/Polynomial.h"

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/OpDefinition.h"

#include <deque>

namespace tilefuzz::slices {

/// The induction variable is `lower + count * step`, for a count from zero.
struct LoopRange {
  Polynomial lower, upper, step;
  /// The unknown that is the count. A loop that runs exactly once has none.
  std::optional<unsigned> count;
};

class IndexAlgebra {
public:
  /// Proofs hold whenever `point` runs.
  explicit IndexAlgebra(mlir::Operation *point) : point(point) {}

  Polynomial get(mlir::OpFoldResult index);
  Polynomial getExtent(mlir::Value tensor, unsigned dim);
  /// Fails unless this is a signed index variable of scf.for or scf.forall.
  std::optional<LoopRange> getLoopRange(mlir::Value inductionVar);

  Polynomial min(const Polynomial &lhs, const Polynomial &rhs);
  Polynomial max(const Polynomial &lhs, const Polynomial &rhs);
  /// Divisors must be positive.
  Polynomial floorDiv(const Polynomial &lhs, const Polynomial &rhs);
  Polynomial ceilDiv(const Polynomial &lhs, const Polynomial &rhs);
  Polynomial substitute(const Polynomial &in, unsigned unknown,
                        const Polynomial &replacement);

  bool dependsOn(const Polynomial &in, unsigned unknown) const;
  /// Whether `in` may differ between iterations of `loop`.
  bool variesIn(const Polynomial &in, mlir::Operation *loop) const;
  /// Whether it may do so other than through the loop's induction variables.
  bool variesOpaquelyIn(const Polynomial &in, mlir::Operation *loop) const;

  bool proveAtMost(const Polynomial &lhs, const Polynomial &rhs,
                   const Facts &given = {});
  bool proveEqual(const Polynomial &lhs, const Polynomial &rhs,
                  const Facts &given = {});

private:
  struct Unknown {
    enum Kind { Opaque, Extent, Count, Min, FloorDiv } kind;
    /// The index value, tensor or induction variable; null for the others.
    mlir::Value value;
    unsigned dim = 0;
    /// The operands. For a count, the loop's span and its step.
    Polynomial lhs, rhs;

    bool operator==(const Unknown &) const = default;
  };

  unsigned intern(const Unknown &unknown);
  std::optional<Polynomial> convert(mlir::Value value);
  std::optional<Polynomial> convertArith(mlir::Operation *op);
  std::optional<Polynomial> convertAffine(mlir::Operation *op);
  std::optional<Polynomial> convert(mlir::AffineExpr expr, unsigned numDims,
                                    mlir::ValueRange operands);
  /// The unknowns in `in` and in its minima and quotients, in rising order.
  llvm::SmallVector<unsigned> getParts(const Polynomial &in) const;
  void define(unsigned number, Facts &facts,
              std::vector<Alternatives> &alternatives) const;
  bool refute(const Facts &claims);
  void collectEqualExtents();
  void addEqualExtents(mlir::Operation *op);

  mlir::Operation *point;
  std::deque<Unknown> unknowns;
  llvm::DenseMap<mlir::Value, Polynomial> converted;
  /// Polynomials that are zero, or else some linalg op is undefined.
  std::vector<Polynomial> zeros;
  bool hasZeros = false;
  unsigned depth = 0;
};

} // namespace tilefuzz::slices

#endif // TILEFUZZ_PASSES_FUSE_SLICES_INDEXALGEBRA_H
