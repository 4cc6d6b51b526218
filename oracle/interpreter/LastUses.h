// Finds where tensors and vectors die, so that ops can update them in place.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_LASTUSES_H
#define TILEFUZZ_ORACLE_INTERPRETER_LASTUSES_H

#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseSet.h"

namespace tilefuzz::interp {

using namespace mlir;

class LastUses {
public:
  explicit LastUses(Operation *function);

  /// Whether nothing reads `value` again once `user` has read it.
  bool isLastUse(Value value, Operation *user) const;
  /// The op in the block of `value` after which it is dead, if that is known.
  Operation *findLastUser(Value value) const;

private:
  /// The last op of a block that uses a value, itself or in its regions.
  DenseMap<std::pair<Value, Block *>, Operation *> lastUsers;
  /// Values that other blocks of their region use.
  DenseSet<Value> liveOut;
};

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_LASTUSES_H
