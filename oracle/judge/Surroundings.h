// Tells whether a pattern applied. MLIR reports attempts, but not how they end.

#ifndef TILEFUZZ_ORACLE_JUDGE_SURROUNDINGS_H
#define TILEFUZZ_ORACLE_JUDGE_SURROUNDINGS_H

#include "mlir/IR/Operation.h"

namespace tilefuzz {

/// A snapshot of an op, its neighbours, its users and the ends of its blocks.
/// A pattern that applies changes one of them, or else only ops that are nested
/// in its root, which goes unnoticed.
class Surroundings {
public:
  explicit Surroundings(mlir::Operation *op);

  /// Is safe even if the op has been erased.
  bool haveChanged() const;

private:
  /// The op, then its ancestors.
  llvm::SmallVector<mlir::Operation *, 8> lineage;
  llvm::hash_code hash;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_SURROUNDINGS_H
