// The machine's values, control flow and outcome. Memory.cpp has the rest.

#include "oracle/interpreter/Machine.h"

#include "oracle/interpreter/Decoder.h"
#include "oracle/support/Child.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

namespace tilefuzz::interp {

/// Over all active calls. It keeps the interpreter within its own stack.
constexpr unsigned maxRegionDepth = 8 * limits::nestingDepth;

std::string describe(Operation *op) {
  std::string text = ("'" + op->getName().getStringRef() + "'").str();
  if (auto at = op->getLoc()->findInstanceOf<FileLineColLoc>())
    text += llvm::formatv(" at {0}:{1}:{2}", at.getFilename().getValue(),
                          at.getLine(), at.getColumn());
  return text;
}

Machine::Machine(const InterpreterOptions &options)
    : options(options), vscale(options.vscale),
      startSeconds(options.maxSeconds > 0 ? getOwnCpuSeconds() : 0) {}

LogicalResult Machine::fail(Status status, StringRef cause,
                            const Twine &message) {
  outcome.status = status;
  outcome.cause = cause.str();
  outcome.message = (describe(currentOp) + ": " + message).str();
  return failure();
}

LogicalResult Machine::observeTainted(Taint taint, const char *role) {
  if (!(taint & undefined)) {
    if (!outcome.openChoice)
      outcome.openChoice = describe(currentOp) + ": " + role +
                           " is a value that MLIR leaves open";
    return success();
  }
  if (taint & uninitialised)
    return fail(Status::MemoryError, "uninitialised-read",
                Twine(role) + " comes from uninitialised memory");
  return fail(Status::Undefined, "poison-observed", Twine(role) + " is poison");
}

LogicalResult Machine::checkLimits(uint64_t steps) {
  constexpr uint64_t stepsBetweenChecks = 1 << 20;
  uint64_t left = options.maxSteps - outcome.steps;
  if (steps > left)
    return fail(Status::OverLimit, "too-many-steps",
                "the run takes more than " + Twine(options.maxSteps) +
                    " steps");
  if (options.maxSeconds > 0 && outcome.steps > 0 &&
      getOwnCpuSeconds() - startSeconds > options.maxSeconds)
    return fail(Status::OverLimit, "too-long",
                "the run is not over after " + Twine(outcome.steps) +
                    " steps; a longer --timeout allows more");
  nextCheck = outcome.steps + std::min(left, steps + stepsBetweenChecks);
  return success();
}

Data Machine::take(ArrayRef<Use> uses) {
  Data data;
  for (Use use : uses)
    data.push_back(take(use));
  return data;
}

void Machine::assign(ArrayRef<Slot> slots, Data data) {
  for (auto [slot, datum] : llvm::zip_equal(slots, data))
    frame[slot] = std::move(datum);
}

LogicalResult Machine::read(ArrayRef<Slot> slots, const char *role,
                            Dims &values) {
  Taint taint = 0;
  for (Slot slot : slots) {
    taint |= frame[slot].scalar.taint;
    values.push_back(frame[slot].scalar.word);
  }
  return observe(taint, role);
}

LogicalResult Machine::read(ArrayRef<MixedIndex> indices, const char *role,
                            Dims &values) {
  Taint taint = 0;
  for (const MixedIndex &index : indices) {
    Element element =
        index.slot ? frame[*index.slot].scalar : Element{index.constant};
    taint |= element.taint;
    values.push_back(element.word);
  }
  return observe(taint, role);
}

LogicalResult Machine::readSizes(ArrayRef<MixedIndex> sizes, Dims &values) {
  if (failed(read(sizes, "a size", values)))
    return failure();
  return checkSizes(values);
}

LogicalResult Machine::checkSizes(ArrayRef<int64_t> sizes) {
  if (llvm::all_of(sizes, [](int64_t size) { return size >= 0; }))
    return success();
  return fail(Status::MemoryError, "negative-size",
              "the sizes are " + formatDims(sizes));
}

LogicalResult Machine::checkSameShape(ArrayRef<int64_t> a,
                                      ArrayRef<int64_t> b) {
  if (a == b)
    return success();
  return fail(Status::MemoryError, "shape-mismatch",
              "sizes " + formatDims(a) + " and " + formatDims(b) +
                  " must be equal");
}

LogicalResult Machine::run(const BlockCode &block) {
  if (failed(charge(block.instructions.size() + 1)))
    return failure();
  for (const Instruction &instruction : block.instructions) {
    currentOp = instruction.op;
    if (failed(postponed.empty() ? instruction.action(*this)
                                 : runWarily(instruction)) &&
        failed(postponeFault(instruction.op)))
      return failure();
    for (Slot slot : instruction.dead)
      frame[slot].storage = nullptr;
  }
  return success();
}

const BlockCode *Machine::run(const Body &body) {
  llvm::SaveAndRestore parent(currentOp);
  llvm::SaveAndRestore depth(regionDepth, regionDepth + 1);
  if (regionDepth > maxRegionDepth) {
    (void)fail(Status::OverLimit, "too-deep",
               "regions nest more than " + Twine(maxRegionDepth) + " deep");
    return nullptr;
  }
  const BlockCode *block = &body.blocks.front();
  while (succeeded(run(*block))) {
    if (!successor)
      return block;
    block = &body.blocks[*successor];
    successor.reset();
  }
  return nullptr;
}

LogicalResult Machine::run(const Body &body, ArrayRef<Slot> results) {
  const BlockCode *exit = run(body);
  if (!exit)
    return failure();
  forward(results, exit->yielded);
  return success();
}

LogicalResult Machine::call(func::FuncOp function, Data &values) {
  if (function.isDeclaration())
    return fail(Status::Unsupported, "external-call",
                "function @" + function.getName() + " has no body");
  if (callers.size() >= limits::nestingDepth)
    return fail(Status::OverLimit, "too-deep",
                "calls nest more than " + Twine(limits::nestingDepth) +
                    " deep");
  callers.push_back(currentOp);
  llvm::scope_exit leave([&] { callers.pop_back(); });
  // Each lane of a warp makes its own calls.
  unsigned lanes = callers.size() == 1 ? options.warp->lanes : 1;
  std::unique_ptr<FunctionCode> &cached = functions[{function, vscale, lanes}];
  if (!cached)
    cached = Decoder::decodeFunction(function, vscale, lanes);
  const FunctionCode &code = *cached;
  if (failed(charge(code.slotCount)))
    return failure();

  std::vector<Datum> slots(code.slotCount);
  llvm::SaveAndRestore callerFrame(frame, slots.data());
  assign(code.body->getArguments(), std::exchange(values, Data()));
  auto runBody = [&] {
    const BlockCode *exit = run(*code.body);
    if (exit)
      values = take(exit->yielded);
    return success(exit != nullptr);
  };
  return withModes(code.modes, [&] { return withStackScope(runBody); });
}

LogicalResult Machine::runParallel(ArrayRef<Slot> inductionVars,
                                   ArrayRef<int64_t> lower,
                                   ArrayRef<int64_t> upper,
                                   ArrayRef<int64_t> steps,
                                   function_ref<LogicalResult()> iteration) {
  Dims tripCounts;
  for (auto [from, to, step] : llvm::zip_equal(lower, upper, steps)) {
    if (step <= 0 && to > from)
      return fail(Status::Undefined, "bad-step",
                  "the steps are " + formatDims(steps));
    uint64_t distance = static_cast<uint64_t>(to) - from;
    uint64_t trips = to > from ? (distance - 1) / step + 1 : 0;
    tripCounts.push_back(std::min<uint64_t>(trips, INT64_MAX));
  }
  // Lowered, the loops around an empty one still go round.
  if (auto *empty = llvm::find(tripCounts, 0);
      empty != tripCounts.end() &&
      failed(charge(countElements({tripCounts.begin(), empty}))))
    return failure();
  races.enterLoop(currentOp);
  LogicalResult result = forEachPoint(tripCounts, [&](ArrayRef<int64_t> trip) {
    if (races.getTime() == UINT32_MAX - 1)
      return fail(Status::OverLimit, "too-many-steps",
                  "the run has too many parallel iterations");
    races.startIteration();
    for (auto [dim, slot] : llvm::enumerate(inductionVars))
      frame[slot].setInteger(
          wrappingAdd(lower[dim], wrappingMul(trip[dim], steps[dim])));
    return iteration();
  });
  races.leaveLoop();
  return result;
}

} // namespace tilefuzz::interp
