#include "fuzz/cli/Premises.h"

#include "oracle/inputs/DataSets.h"

using namespace llvm;
using namespace tilefuzz;

/// Whether one op of a script is called `name`, and has all of `options`.
static bool asksFor(const TestCase &test, StringRef name,
                    ArrayRef<StringRef> options) {
  return any_of(*test.settings.schedule, [&](const Step &step) {
    return any_of(split(step.text, '\n'), [&](StringRef line) {
      return line.contains(name) && all_of(options, [&](StringRef option) {
               return line.contains(option);
             });
    });
  });
}

/// Whether the finding was seen with such a value of a scalar integer argument.
static bool hasScalar(const Judgement &judgement,
                      function_ref<bool(int64_t)> isSuch) {
  return any_of(
      make_second_range(judgement.symptom.inputs), [&](const Input &input) {
        const int64_t *value =
            input.shape && input.shape->empty() && !input.values.empty()
                ? std::get_if<int64_t>(input.values.data())
                : nullptr;
        return value && isSuch(*value);
      });
}

static bool hasOverlappingOperands(const Case &theCase, const Inputs &inputs) {
  std::optional<DataSet> set = expectedToOptional(chooseFirstDataSet(
      theCase.program.get().lookupSymbol<mlir::func::FuncOp>(theCase.entry),
      inputs, {}));
  return set && set->reference.hasOverlappingOperands;
}

static std::optional<std::string>
findUnsuitableData(const TestCase &test, const Judgement &judgement) {
  const std::string &step = judgement.blame->step;
  if (judgement.cause == "assertion-failed" &&
      step == "transform.structured.multitile_sizes" &&
      StringRef(judgement.message).contains("multi-size tile shapes"))
    return step + " asserts what the data do not meet; give them with --shape";
  // With small arguments, an overflow is the pass's doing.
  if (judgement.cause == "index-overflow" &&
      hasScalar(judgement, [](int64_t value) { return !isInt<32>(value); }))
    return step + " assumes that no index overflows, and one does; give other "
                  "data with --input";
  if (step == "transform.scf.take_assumed_branch" &&
      is_contained(
          {Verdict::Mismatch, Verdict::MemoryError, Verdict::RuntimeCrash},
          judgement.verdict))
    return step + " assumes what the data do not meet; give them with --input";
  if (step == "test-affine-parametric-tile" &&
      judgement.cause == "division-by-zero" &&
      hasScalar(judgement, [](int64_t value) { return value == 0; }))
    return step + " takes arguments as tile sizes, and one is 0; give them "
                  "with --input";
  if (step == "transform.structured.promote" &&
      judgement.cause == "shape-mismatch" &&
      asksFor(test, step, {"use_full_tile", "operands_to_promote"}))
    return "the script asks for full tiles of only some operands, and a tile "
           "is partial; give sizes with --shape";
  return std::nullopt;
}

static std::optional<std::string>
findRequestedFault(const TestCase &test, const Judgement &judgement) {
  const std::string &step = judgement.blame->step;
  if (judgement.verdict == Verdict::Race && test.place.expectsRace &&
      step == "transform.structured.tile_using_forall")
    return "the test expects a warning, and " + step + " makes a race";
  // The tensor that stands for the buffer is read once it is bufferized.
  if (judgement.cause == "use-after-free" &&
      StringRef(step).contains("bufferize") &&
      asksFor(test, "bufferize_to_allocation", {"emit_dealloc"}))
    return "the script asks with emit_dealloc to free a buffer that is still "
           "used";
  return std::nullopt;
}

/// LLVM's conversion starts a maximum from the lowest finite number, where TOSA
/// has -inf.
static bool isLowestOfMaxPool(const TestCase &test,
                              const Judgement &judgement) {
  using enum ElementType;
  return judgement.verdict == Verdict::Mismatch &&
         StringRef(test.program).contains("tosa.max_pool2d") &&
         any_of(std::array{F16, BF16, F32, F64}, [&](ElementType type) {
           APInt lowest =
               APFloat::getLargest(getSemantics(type), /*Negative=*/true)
                   .bitcastToAPInt();
           return StringRef(judgement.message)
               .contains("expected " +
                         formatElement(type, lowest.getZExtValue()) +
                         ", got -inf;");
         });
}

std::optional<Excuse> tilefuzz::findExcuse(const TestCase &test,
                                           const Case &theCase,
                                           const Judgement &judgement) {
  // Such a function is judged all the same, since a pass may crash on it.
  if (judgement.verdict == Verdict::Pass && judgement.coverage.observesNothing)
    return {{"nothing is observable: the function gives, writes and prints no "
             "value that could be compared"}};
  if (isLowestOfMaxPool(test, judgement))
    return {{"LLVM's conversion of tosa.max_pool2d, which is the reference, "
             "never gives -inf"}};
  if (test.place.runLine == 0 || !judgement.blame)
    return std::nullopt;
  if (std::optional<std::string> reason = findRequestedFault(test, judgement))
    return {{*reason}};
  if (judgement.verdict == Verdict::Race &&
      hasOverlappingOperands(theCase, judgement.symptom.inputs))
    return {{"the output of a linalg op overlaps another of its operands, so "
             "its parallel loops are not independent"}};
  if (std::optional<std::string> reason = findUnsuitableData(test, judgement))
    return {{*reason, /*hangsOnData=*/true}};
  return std::nullopt;
}
