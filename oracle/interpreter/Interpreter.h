// The reference interpreter. It runs programs before and after they are
// transformed, and sees the undefined behaviour that compiled code hides.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_INTERPRETER_H
#define TILEFUZZ_ORACLE_INTERPRETER_INTERPRETER_H

#include "oracle/data/Array.h"
#include "oracle/data/Limits.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace tilefuzz {

/// A function with `gpu.warp_execute_on_lane_0` is run by every lane of a warp,
/// one op at a time. Any other has one lane.
struct Warp {
  unsigned lanes = 1;
  /// It is set to the lane's number. The lanes share the other arguments.
  std::optional<unsigned> laneArgument;
};
Warp findWarp(mlir::func::FuncOp function);

struct InterpreterOptions {
  /// The vector length, in multiples of 128 bits.
  unsigned vscale = 1;
  uint64_t maxSteps = limits::interpreterSteps;
  /// Also checks what the tensor ops allow but their bufferization does not.
  bool isStrict = false;
  /// Of CPU time. Zero stands for no limit.
  double maxSeconds = 0;
  /// Without this, a run is quicker, and gives only one of the right results.
  bool tracksFreedom = true;
  /// By default, the one that the function shows.
  std::optional<Warp> warp;
  /// Lets an `scf.for` without trips have any step. MLIR forbids that, but
  /// tiling an empty range by its own size gives a step of 0, and does no harm.
  bool excusesIdleSteps = false;
};

struct Interpretation {
  enum class Status {
    Finished,
    /// Out of bounds, an observed uninitialised value, a use after free, a bad
    /// free, a broken alignment promise, or shapes that do not agree.
    MemoryError,
    /// Two iterations of a parallel loop conflict.
    Race,
    /// A division by zero, observed poison, a failed assertion.
    Undefined,
    /// An op or a type that the interpreter lacks.
    Unsupported,
    /// More steps, time, elements or nested calls than the limits allow.
    OverLimit,
  };
  Status status = Status::Finished;
  /// The kind of fault, free of shapes and values: "out-of-bounds-read".
  std::string cause;
  /// What happened, for people: the op, its location, indices and sizes.
  std::string message;

  /// The rest is set only when the run finished. Elements of the outputs may
  /// be undefined; whether that is an error is for the caller to say.
  Outputs outputs;
  /// Heap buffers that were neither freed nor returned.
  unsigned leakedBuffers = 0;
  /// Some arithmetic was not exact.
  bool hasRounded = false;
  /// An output of a linalg op overlapped another of its operands, so the order
  /// of its points, which MLIR leaves open, may have mattered.
  bool hasOverlappingOperands = false;
  /// Names the first op whose course hung on a value that MLIR leaves open. The
  /// run is then only one of several that are right.
  std::optional<std::string> openChoice;
  uint64_t steps = 0;
};

/// Calls `function`. Each argument is taken as the tensor, memref, vector or
/// scalar that the signature asks for.
Interpretation interpret(mlir::func::FuncOp function,
                         llvm::ArrayRef<Argument> arguments,
                         const InterpreterOptions &options = {});

/// Names an op or a type that the interpreter lacks ("op 'gpu.launch'"), in
/// `function` or in a function that it may call. Runs nothing, and is quick.
std::optional<std::string> findUninterpretable(mlir::func::FuncOp function);

/// The name of `op`, or of its callee after an `@`, if it is a placeholder: an
/// op that no dialect defines, or a call of a function that is declared and
/// nothing more. It observes its operands, and its results depend on them
/// alone.
std::optional<std::string> getPlaceholderName(mlir::Operation *op);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_INTERPRETER_INTERPRETER_H
