// Arithmetic on whole rows of elements. Scalars, vectors, tensors, linalg
// bodies and reductions all run through these kernels.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_KERNELS_H
#define TILEFUZZ_ORACLE_INTERPRETER_KERNELS_H

#include "oracle/interpreter/Decoder.h"
#include "oracle/interpreter/Freedom.h"

namespace tilefuzz::interp {

/// The operands have as many lanes as the result, and do not overlap it.
struct KernelCall {
  Machine &machine;
  /// The types of the first operand and of the result.
  Scalar in;
  Scalar out;
  /// A predicate, a rounding mode or flags, as the kernel defines.
  unsigned option;
  Lanes result;
  std::array<Lanes, 3> operands;
  unsigned arity;
};

/// Which operand stands in each of a kernel's three places. A missing operand
/// repeats the last, so that kernels of all arities look alike.
inline std::array<unsigned, 3> spreadOperands(unsigned arity) {
  return {0, arity / 2, arity - 1};
}

/// Sets the words of the result. A lane starts with a taint if an operand is
/// undefined there, and then neither rounds nor traps.
using Kernel = LogicalResult (*)(const KernelCall &);

/// A kernel with its types and option.
struct Arithmetic {
  Kernel kernel = nullptr;
  Scalar in;
  Scalar out;
  unsigned option = 0;
  Latitude latitude;

  LogicalResult apply(Machine &m, Lanes result, ArrayRef<Lanes> operands) const;
  /// Replaces `accumulator` with its combination with `value`.
  LogicalResult accumulate(Machine &m, Element &accumulator,
                           Element value) const;
};

/// The combining operation of a reduction or an atomic update.
Arithmetic getCombiner(arith::AtomicRMWKind kind, Scalar type);
/// What a reduction of no elements gives.
Element getIdentity(arith::AtomicRMWKind kind, Scalar type);
/// These give null for a kind of the other family.
Kernel findIntegerCombiner(arith::AtomicRMWKind kind);
Kernel findFloatCombiner(arith::AtomicRMWKind kind);

/// The kernels that other ops need, beside the combiners.
extern const Kernel subtractIntegers;
extern const Kernel divideSigned;
extern const Kernel divideUnsigned;
extern const Kernel subtractFloats;
extern const Kernel divideFloats;
extern const Kernel exponential;

/// Applies one kernel for each result to all operands, lane by lane. A scalar
/// operand stands for every lane.
Action decodeElementwise(Operation *op, Decoder &d, ArrayRef<Kernel> kernels,
                         unsigned option = 0);

template <typename... Ops>
void addElementwise(OpTable &table, Kernel kernel) {
  table.addAll<Ops...>([kernel](Operation *op, Decoder &d) {
    return decodeElementwise(op, d, kernel);
  });
}

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_KERNELS_H
