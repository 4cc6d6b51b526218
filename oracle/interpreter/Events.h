// What a program shows while it runs: what it prints, and what it gives to
// placeholders.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_EVENTS_H
#define TILEFUZZ_ORACLE_INTERPRETER_EVENTS_H

#include "oracle/interpreter/Decoder.h"

namespace tilefuzz::interp {

/// Copies the elements of a value of any type. It takes part in no race.
LogicalResult exportArray(Machine &m, Datum datum, Type type, Array &array);

/// Adds `event`, of the current op, to the transcript.
LogicalResult addEvent(Machine &m, Event event);

func::FuncOp getCallee(func::CallOp call);
/// Whether the declaration is of a function of the C library. Its meaning is
/// known, but not to the interpreter.
bool isLibraryFunction(func::FuncOp declaration);
/// Whether it is of one of MLIR's runner utilities that the interpreter has.
bool isRunnerUtility(func::FuncOp declaration);
/// For a call of a runner utility or of a placeholder.
Action decodeExternalCall(func::CallOp op, Decoder &d);

/// Fills the buffer of a global that is defined elsewhere.
void makeUpContents(const Datum &buffer, MemRefType type, StringRef name);
bool isPlaceholderOp(Operation *op);
Action decodePlaceholder(Operation *op, Decoder &d);

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_EVENTS_H
