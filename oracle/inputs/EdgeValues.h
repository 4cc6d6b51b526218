// The values at which arithmetic tends to go wrong.

#ifndef TILEFUZZ_ORACLE_INPUTS_EDGEVALUES_H
#define TILEFUZZ_ORACLE_INPUTS_EDGEVALUES_H

#include "oracle/data/Array.h"

#include "mlir/IR/Operation.h"

namespace tilefuzz {

/// The numbers that a program mentions, in its constants, maps and cases.
std::vector<Number> findConstants(mlir::Operation *program);

/// This many values at the front of a list are worth trying in every pair.
constexpr size_t coreEdgeValues = 7;

/// The edge values of `type`, then `constants` and their neighbours. None is
/// there twice.
std::vector<Number> listEdgeValues(ElementType type,
                                   llvm::ArrayRef<Number> constants);

/// Zeros of both signs and, for a float type, halves and quarters. Sums of
/// these stay finite and mostly exact.
std::vector<Number> listMildValues(ElementType type);

/// `number` as a `type` holds it.
inline Number fitTo(ElementType type, Number number) {
  return decode(type, encode(type, number));
}

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_INPUTS_EDGEVALUES_H
