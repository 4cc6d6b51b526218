// What the decoders of the LLVM dialect share. The interpreter follows the ops
// that the conversions of vectors and of ArmSME leave among those of the other
// dialects. It does not follow the conversion of memrefs and functions.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_LLVMOPS_H
#define TILEFUZZ_ORACLE_INTERPRETER_LLVMOPS_H

#include "oracle/interpreter/Decoder.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace tilefuzz::interp {

/// Whether the operands and results of `op` are numbers, vectors, aggregates of
/// like vectors, or pointers into memrefs, and no flag gives it any freedom.
bool isPlainLlvmOp(Operation *op);

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_LLVMOPS_H
