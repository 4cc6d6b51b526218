// Where the elements of a memref argument lie in its buffer.

#ifndef TILEFUZZ_ORACLE_INPUTS_LAYOUT_H
#define TILEFUZZ_ORACLE_INPUTS_LAYOUT_H

#include "oracle/data/Array.h"

#include "mlir/IR/Value.h"
#include "llvm/Support/Error.h"

namespace tilefuzz {

/// Whether `type` is a memref that leaves its offset or a stride open.
bool hasOpenLayout(mlir::Type type);

/// Gives the contiguous `argument` the layout that the type of `value` asks
/// for. With `leaveGaps`, what the type leaves open is chosen so that code
/// which ignores it goes wrong.
llvm::Error layOut(Argument &argument, mlir::Value value, bool leaveGaps);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_INPUTS_LAYOUT_H
