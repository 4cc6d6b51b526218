// The `main` of an exported test, and what it must print.

#ifndef TILEFUZZ_FUZZ_EXPORT_DRIVER_H
#define TILEFUZZ_FUZZ_EXPORT_DRIVER_H

#include "oracle/judge/Judgement.h"

namespace tilefuzz {

/// One call of the kernel.
struct CheckedCall {
  Arguments arguments;
  Expectation expected;
};

struct Driver {
  /// CHECK lines, then top-level ops with no module around them.
  std::string text;
  bool usesVectors = false;
};

/// The contents of `array` as a constant of `type`.
mlir::DenseElementsAttr getElements(const Array &array, mlir::ShapedType type);

/// A `main` that makes each call and prints the outputs. It is compiled apart
/// from the kernel, which it declares as `callee`, so it serves whether or not
/// the schedule bufferizes the kernel.
Driver buildDriver(const Case &theCase, llvm::StringRef callee,
                   llvm::ArrayRef<CheckedCall> calls);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_EXPORT_DRIVER_H
