// Affine maps, in a form that is quick to evaluate.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_INDEXMAP_H
#define TILEFUZZ_ORACLE_INTERPRETER_INDEXMAP_H

#include "oracle/interpreter/Machine.h"

#include "mlir/IR/AffineMap.h"

namespace tilefuzz::interp {

class IndexMap {
public:
  IndexMap(ArrayRef<AffineExpr> results, unsigned dimCount);
  explicit IndexMap(AffineMap map)
      : IndexMap(map.getResults(), map.getNumDims()) {}

  /// Sets `results`. `inputs` are the dimensions, then the symbols. Fails on a
  /// divisor that is not positive.
  LogicalResult evaluate(Machine &m, ArrayRef<int64_t> inputs,
                         Dims &results) const;
  /// Whether each result is a constant plus multiples of the dimensions.
  bool isLinear() const { return linear; }

private:
  struct Node {
    AffineExprKind kind;
    /// A constant, or the number of an input.
    int64_t value;
  };
  void append(AffineExpr expr, unsigned dimCount);

  /// The results, one after another, in postfix order.
  SmallVector<Node, 6> nodes;
  bool linear = true;
};

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_INDEXMAP_H
