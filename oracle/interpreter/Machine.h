// The state of a run, and the checked operations that ops are built from.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_MACHINE_H
#define TILEFUZZ_ORACLE_INTERPRETER_MACHINE_H

#include "oracle/interpreter/Code.h"
#include "oracle/interpreter/Interpreter.h"
#include "oracle/interpreter/RaceDetector.h"

namespace tilefuzz::interp {

using Status = Interpretation::Status;
using Data = SmallVector<Datum, 2>;

/// Whatever fails here has recorded why, and the run is over.
class Machine {
  /// First, because all storage refers to it.
  int64_t liveElements = 0;

public:
  explicit Machine(const InterpreterOptions &options);

  // Values.

  Datum &operator[](Slot slot) { return frame[slot]; }
  Datum take(Use use) {
    if (use.isLast)
      return std::move(frame[use.slot]);
    return frame[use.slot];
  }
  Data take(ArrayRef<Use> uses);
  void assign(ArrayRef<Slot> slots, Data data);
  /// Moves all of `uses` to `slots` at once.
  void forward(ArrayRef<Slot> slots, ArrayRef<Use> uses) {
    if (!slots.empty())
      assign(slots, take(uses));
  }

  /// Fails if an element that decides what happens next has no value. `role`
  /// says what it is: "an index".
  LogicalResult observe(Taint taint, const char *role) {
    return taint ? observeTainted(taint, role) : success();
  }
  /// Observes scalars, and appends them to `values`.
  LogicalResult read(ArrayRef<Slot> slots, const char *role, Dims &values);
  LogicalResult read(ArrayRef<MixedIndex> indices, const char *role,
                     Dims &values);
  /// Likewise, and fails if one is negative.
  LogicalResult readSizes(ArrayRef<MixedIndex> sizes, Dims &values);
  LogicalResult checkSizes(ArrayRef<int64_t> sizes);
  LogicalResult checkSameShape(ArrayRef<int64_t> a, ArrayRef<int64_t> b);

  // Storage.

  /// Makes `datum` a tensor or a vector, whose elements the caller must set.
  LogicalResult create(Datum &datum, ArrayRef<int64_t> shape);
  LogicalResult createFilled(Datum &datum, ArrayRef<int64_t> shape,
                             Element element);
  /// Makes `datum`, which is not `view`, a tensor or a vector with its
  /// elements.
  LogicalResult createCopy(Datum &datum, const Datum &view);
  /// Puts a tensor or a vector in `datum`, where it can be updated in place.
  LogicalResult takeWritable(Datum &datum, Use use);
  /// Gives `view`, whose layout is set, an uninitialised buffer. Each element
  /// has `width` scalars.
  LogicalResult allocate(Datum &view, int64_t width, Storage::Kind kind,
                         uint64_t alignment);
  LogicalResult free(Storage &buffer);
  /// Runs `scope`, then ends the life of the stack buffers that it allocated.
  LogicalResult withStackScope(function_ref<LogicalResult()> scope);

  // Accesses, to buffers and values alike.

  /// Checks `indices` against the sizes of `view`, and gives their position.
  FailureOr<int64_t> locate(const Datum &view, ArrayRef<int64_t> indices,
                            Access access);
  LogicalResult failOutOfBounds(ArrayRef<int64_t> indices,
                                ArrayRef<int64_t> sizes, Access access);
  /// Fails unless the buffer is live and allows the access.
  LogicalResult checkUsable(const Storage &storage, Access access);
  /// Checks lifetime, the bounds of the buffer, and races.
  LogicalResult touch(Storage &storage, Row row, Access access);
  LogicalResult touch(const Datum &view, Access access);
  /// As `touch`, but blind to races.
  LogicalResult checkWithinBuffer(const Storage &storage, int64_t low,
                                  int64_t high, Access access);
  /// Checks for races alone.
  LogicalResult recordAccess(const Datum &view, Access access);

  /// Fails unless the scalar at `position` lies at a multiple of `alignment`
  /// bytes. Zero asks for nothing.
  LogicalResult checkAligned(const Storage &storage, int64_t position,
                             Scalar type, uint64_t alignment);
  /// Whether other iterations of a parallel loop can reach `storage`.
  bool isSharedByIterations(const Storage &storage) const {
    return races.isShared(storage);
  }

  // Control.

  /// Runs a region whose arguments are set. Gives the block that left it, or
  /// null on failure.
  const BlockCode *run(const Body &body);
  /// Runs a region and moves what it yields to `results`.
  LogicalResult run(const Body &body, ArrayRef<Slot> results);
  /// Makes the block of that number the next to run.
  void jump(size_t block) { successor = block; }
  /// Replaces `values`, the arguments, with the results.
  LogicalResult call(func::FuncOp function, Data &values);
  /// Runs `iteration` at each point, with `inductionVars` set, and watches for
  /// races between the iterations.
  LogicalResult runParallel(ArrayRef<Slot> inductionVars,
                            ArrayRef<int64_t> lower, ArrayRef<int64_t> upper,
                            ArrayRef<int64_t> steps,
                            function_ref<LogicalResult()> iteration);

  // SME. Za.cpp has these.

  /// Fails unless the function is in streaming mode, or else outside it.
  LogicalResult checkMode(bool needsStreaming);
  /// Gives ZA at the vscale `length`, if it is on, and has that tile of
  /// elements of `bytes` bytes.
  FailureOr<Za *> useTile(unsigned length, int64_t bytes, int64_t tile);

  // The outcome.

  /// Counts work against the limit, before it is done.
  LogicalResult charge(uint64_t steps) {
    if (steps > nextCheck - outcome.steps && failed(checkLimits(steps)))
      return failure();
    outcome.steps += steps;
    return success();
  }
  /// The current op has failed to make `view`. If the view only exceeds its
  /// source, and a region yields it, the fault waits for an access.
  LogicalResult spoil(Datum &view);
  /// Ends the run, and blames the current op.
  LogicalResult fail(Status status, StringRef cause, const Twine &message);

  const InterpreterOptions options;
  Interpretation outcome;
  Operation *currentOp = nullptr;
  /// The entry function, and then the calls that are under way.
  SmallVector<Operation *> callers;
  /// Of the functions that are called from now on.
  unsigned vscale;
  /// The elements that the events so far hold.
  int64_t shownElements = 0;
  unsigned liveHeapBuffers = 0;
  DenseMap<Operation *, Datum> globals;

private:
  struct Fault {
    std::string cause;
    std::string message;
  };

  /// `op` has failed. Succeeds if that matters only once its result is used.
  LogicalResult postponeFault(Operation *op);
  /// Runs an instruction while some values stand for faults.
  LogicalResult runWarily(const Instruction &instruction);
  LogicalResult observeTainted(Taint taint, const char *role);
  /// Fails if time is up, or if `steps` more would be too many.
  LogicalResult checkLimits(uint64_t steps);
  LogicalResult createStorage(Datum &datum, int64_t size);
  LogicalResult recordAccess(Storage &storage, Row row, Access access);
  LogicalResult run(const BlockCode &block);
  /// Runs the `body` of a function that has just been called.
  LogicalResult withModes(FunctionModes modes,
                          function_ref<LogicalResult()> body);
  Za &getZa(unsigned length);

  /// By function, vscale and number of lanes.
  DenseMap<std::tuple<Operation *, unsigned, unsigned>,
           std::unique_ptr<FunctionCode>>
      functions;
  Datum *frame = nullptr;
  std::optional<size_t> successor;
  unsigned regionDepth = 0;
  RaceDetector races;
  SmeState sme;
  DenseMap<Value, Fault> postponed;
  /// By the address of the spoilt storage.
  DenseMap<int64_t, std::string> spoiltViews;
  /// The stack buffers of the innermost scope.
  std::vector<llvm::IntrusiveRefCntPtr<Storage>> stackBuffers;
  int64_t bufferCount = 0;
  /// The step at which the limits are next looked at.
  uint64_t nextCheck = 0;
  double startSeconds = 0;
};

/// "'scf.for' at kernel.mlir:3:5"
std::string describe(Operation *op);

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_MACHINE_H
