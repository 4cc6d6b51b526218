// Chooses the values of constants.

#ifndef TILEFUZZ_GENERATORS_CORE_CONSTANTS_H
#define TILEFUZZ_GENERATORS_CORE_CONSTANTS_H

#include "generators/core/Choices.h"

#include "mlir/IR/BuiltinAttributes.h"

namespace tilefuzz {

/// A number of an integer, index or float type; often one at an edge.
mlir::TypedAttr chooseNumber(Choices &choices, mlir::Type type);

} // namespace tilefuzz

#endif // TILEFUZZ_GENERATORS_CORE_CONSTANTS_H
