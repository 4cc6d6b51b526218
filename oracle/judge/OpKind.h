// What tells one op from another, for guidance.

#ifndef TILEFUZZ_ORACLE_JUDGE_OPKIND_H
#define TILEFUZZ_ORACLE_JUDGE_OPKIND_H

#include "mlir/IR/Operation.h"

namespace tilefuzz {

/// An op's name, its first operand's and its first result's type, and the kind
/// of its indexing maps.
class OpKind {
public:
  explicit OpKind(mlir::Operation *op);

  /// Is quick, but tells sizes apart, and holds only within one context.
  size_t getHash() const;
  /// Without sizes, of which there would be no end.
  std::string describe() const;

private:
  mlir::OperationName name;
  mlir::Type operand;
  mlir::Type result;
  unsigned loops;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_OPKIND_H
