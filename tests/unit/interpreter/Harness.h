// Runs a few lines of MLIR, and gives the outcome as text to compare.

#ifndef TILEFUZZ_TESTS_UNIT_INTERPRETER_HARNESS_H
#define TILEFUZZ_TESTS_UNIT_INTERPRETER_HARNESS_H

#include "oracle/interpreter/Interpreter.h"

#include <gtest/gtest.h>

namespace tilefuzz::test {

/// Fails the test if `source` is not valid.
mlir::OwningOpRef<mlir::ModuleOp> parse(const std::string &source);

/// A function @main without arguments, whose `body` ends in a `return`. It can
/// use the indices %c0 to %c9, %true and %false.
std::string wrap(const std::string &body);

/// Interprets the function @main of `source`.
Interpretation interpretMain(const std::string &source,
                             llvm::ArrayRef<Argument> arguments = {},
                             const InterpreterOptions &options = {});

/// The results, then the memref arguments, as in "1 2 ? | 3", where "?" is an
/// undefined element. For a fault, its status and cause: "race:
/// read-write-race".
std::string summarize(const Interpretation &run);

/// Summarizes a run of `wrap(body)`.
std::string evaluate(const std::string &body, unsigned vscale = 1);

} // namespace tilefuzz::test

#endif // TILEFUZZ_TESTS_UNIT_INTERPRETER_HARNESS_H
