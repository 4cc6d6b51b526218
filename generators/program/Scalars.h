// Arithmetic on scalars and vectors that is always defined and never rounds.
// Where a result could leave the exact range, the operands are narrowed first.

#ifndef TILEFUZZ_GENERATORS_PROGRAM_SCALARS_H
#define TILEFUZZ_GENERATORS_PROGRAM_SCALARS_H

#include "generators/program/Program.h"

namespace tilefuzz::generators {

mlir::Type chooseElementType(Program &program);
/// `type` if it has room for the sum of `count` terms, and otherwise f32.
mlir::Type getSumType(mlir::Type type, int64_t count);
/// Half of the exact range is for a sum's terms, and half for where it starts.
Bound getTermLimit(mlir::Type type, int64_t count);
Bound getStartLimit(mlir::Type type);

/// A constant or an argument, within `limit`.
Scalar chooseScalar(Program &program, mlir::Type type, Bound limit);

/// Brings `x` within `limit`, with a remainder or a clamp.
Scalar narrow(Program &program, Scalar x, Bound limit);
Scalar convert(Program &program, Scalar x, mlir::Type type);
/// The same, but the bits of an integer are read as unsigned.
Scalar convertUnsigned(Program &program, Scalar x, mlir::Type type);
Scalar convertIndex(Program &program, mlir::Value index, Bound bound,
                    mlir::Type type);

Scalar add(Program &program, Scalar x, Scalar y);
Scalar subtract(Program &program, Scalar x, Scalar y);
Scalar multiply(Program &program, Scalar x, Scalar y);
Scalar maximum(Program &program, Scalar x, Scalar y);
Scalar minimum(Program &program, Scalar x, Scalar y);
Scalar negate(Program &program, Scalar x);
Scalar takeMagnitude(Program &program, Scalar x);
mlir::Value isLess(Program &program, Scalar x, Scalar y);
/// One step of a sum of `count` terms. The bound is that of the whole sum.
Scalar accumulate(Program &program, Scalar sum, Scalar term, int64_t count);

/// One step of a reduction of `count` terms, whose order does not matter. The
/// bound is that of the whole, which starts within `getStartLimit`.
using Combiner = Scalar (*)(Program &, Scalar total, Scalar term,
                            int64_t count);
Combiner chooseCombiner(Program &program, mlir::Type type);

/// A random expression of `type` that uses all of `operands`.
Scalar chooseExpression(Program &program, llvm::ArrayRef<Scalar> operands,
                        mlir::Type type);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_PROGRAM_SCALARS_H
