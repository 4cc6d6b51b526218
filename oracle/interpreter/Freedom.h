// What MLIR leaves open about a value. The interpreter computes one of the
// values that are allowed, and its taint says how far the others can be.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_FREEDOM_H
#define TILEFUZZ_ORACLE_INTERPRETER_FREEDOM_H

#include "oracle/interpreter/Datum.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace tilefuzz::interp {

/// What decides the freedom of an op's result.
struct Latitude {
  enum class Family : uint8_t {
    /// One result for given operands, which moves steadily with them.
    Plain,
    Sum,
    Product,
    Quotient,
    SquareRoot,
    /// A multiplication and an addition, fused or not.
    MultiplyAdd,
    Narrowing,
    Remainder,
    Comparison,
    Clamp,
    /// `maxnumf` and `minnumf`.
    EitherZero,
    /// It changes the sign bit alone, so a NaN keeps its payload.
    SignBit,
    Bitcast,
    Select,
    /// A library function, with a small error relative to its result.
    Library,
    /// Repeated multiplication, whose error grows with the exponent.
    Power,
    /// One that is commonly computed as a difference, whose error therefore
    /// does not shrink with its result.
    Cancelling,
    /// `Cancelling`, and periodic.
    Periodic,
  };
  Family family = Family::Plain;
  arith::FastMathFlags flags = arith::FastMathFlags::none;
  /// Subnormal operands and results may be taken for zeros.
  bool mayFlush = false;

  bool has(arith::FastMathFlags flag) const {
    return bitEnumContainsAny(flags, flag);
  }
  /// Whether `nnan` or `ninf` makes poison of `value`.
  bool rulesOut(double value) const;
};

/// Of an elementwise op, in the place where it stands.
Latitude getLatitude(Operation *op);
/// Of the products that a contraction `op` adds to a sum of floats of `type`.
Latitude getProductLatitude(Operation *op, Scalar type);

struct Arithmetic;
struct KernelCall;

/// Adds their freedom to the lanes that `call` has computed. `inherits` says
/// whether any operand has some.
void addFreedom(const Arithmetic &arithmetic, const KernelCall &call,
                bool inherits);

/// The distance between the floats of `type` near `magnitude`, or more.
double getSpacing(Scalar type, double magnitude);
/// The taint of a float that may be `error` away from `value`.
Taint allowError(Scalar type, double value, double error);
/// The taint of an element whose bits are read as another type.
inline Taint reinterpret(Taint taint) {
  return (taint & undefined) | (taint & ~undefined ? unspecified : 0);
}

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_FREEDOM_H
