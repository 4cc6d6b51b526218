#include "fuzz/cli/Premises.h"

#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace tilefuzz;

static std::optional<std::string>
findBrokenPremise(const TestCase &test, const Judgement &judgement) {
  const std::string &step = judgement.blame->step;
  auto asksFor = [&](StringRef option) {
    return any_of(*test.settings.schedule, [&](const Step &each) {
      return StringRef(each.text).contains(option);
    });
  };
  if (judgement.verdict == Verdict::Race && test.place.expectsWarning)
    return "the test expects a warning, and " + step + " makes a race";
  // A script may ask for sizes, and assert that it got them.
  if (judgement.cause == "assertion-failed" && step.starts_with("transform.") &&
      !StringRef(test.program).contains("cf.assert"))
    return step + " asserts what the data do not meet; give them with --shape";
  if (judgement.cause == "index-overflow")
    return step + " assumes that no index overflows, and one does; give other "
                  "data with --input";
  if (step == "transform.scf.take_assumed_branch" &&
      is_contained(
          {Verdict::Mismatch, Verdict::MemoryError, Verdict::RuntimeCrash},
          judgement.verdict))
    return step + " assumes what the data do not meet; give them with --input";
  if (step == "test-affine-parametric-tile" &&
      judgement.cause == "division-by-zero")
    return step + " takes arguments as tile sizes, and one is 0; give them "
                  "with --input";
  if (step == "transform.structured.promote" &&
      judgement.cause == "shape-mismatch" && asksFor("use_full_tile") &&
      asksFor("operands_to_promote"))
    return "the script asks for full tiles of only some operands, and a tile "
           "is partial; give sizes with --shape";
  if (judgement.verdict == Verdict::MemoryError && asksFor("emit_dealloc") &&
      StringRef(judgement.message).contains("freed buffer"))
    return "the script asks with emit_dealloc to free a buffer that is still "
           "used";
  return std::nullopt;
}

std::optional<std::string>
tilefuzz::findWhyItSaysNothing(const TestCase &test,
                               const Judgement &judgement) {
  // Such a function is judged all the same, since a pass may crash on it.
  if (judgement.verdict == Verdict::Pass && judgement.coverage.observesNothing)
    return "nothing is observable: the function gives, writes and prints no "
           "value that could be compared";
  // It starts a maximum from the lowest finite number, where TOSA has -inf.
  if (judgement.verdict == Verdict::Mismatch &&
      StringRef(test.program).contains("tosa.max_pool2d") &&
      Regex("expected -[0-9][^,]*, got -inf;").match(judgement.message))
    return "LLVM's conversion of tosa.max_pool2d, which is the reference, "
           "never gives -inf";
  if (test.place.runLine == 0 || !judgement.blame)
    return std::nullopt;
  return findBrokenPremise(test, judgement);
}
