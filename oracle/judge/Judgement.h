// What the oracle says of a case.

#ifndef TILEFUZZ_ORACLE_JUDGE_JUDGEMENT_H
#define TILEFUZZ_ORACLE_JUDGE_JUDGEMENT_H

#include "oracle/case/Case.h"
#include "oracle/data/Verdict.h"

#include <array>
#include <set>

namespace tilefuzz {

constexpr llvm::StringLiteral backendStep = "llvm-backend";
/// Stands for LLVM's optimizer until one of its passes is blamed.
constexpr llvm::StringLiteral optimizerStep = "llvm-optimizer";
constexpr llvm::StringLiteral builtInCompiler = "built-in";
constexpr llvm::StringLiteral outerProductFeature = "sme-outer-product";
constexpr llvm::StringLiteral sme2Suffix = " (SME2)";
constexpr llvm::StringLiteral emulatorFaultCause = "emulator-fault";

/// Where a step stands in the compilation of a case.
struct StepPlace {
  static constexpr size_t wholeStep = -1;

  bool inLowering = false;
  /// Among the steps of the plain lowering, or else of the schedule, once that
  /// has one pass to a step.
  size_t index = 0;
  /// Among the prefixes of a script.
  size_t prefix = wholeStep;
};

/// The entry function on either side of the rewrite that made it wrong.
struct FaultyRewrite {
  std::string before;
  std::string after;
};

/// Where to look.
struct Blame {
  /// A pass's flag name, a transform op's full name, the name of one of LLVM's
  /// passes, or `backendStep`.
  std::string step;
  /// The rewrite pattern whose application made the program wrong.
  std::optional<std::string> pattern;
  /// Set when the evidence leaves a range of steps: `step` is then the first
  /// and this is the last.
  std::optional<std::string> lastStep;
  /// Why, for people.
  std::string evidence;
  /// The op whose folder made the program wrong. Any pass may run a folder.
  std::optional<std::string> fold;
  /// The later step that failed, if `step` only broke what that one relies on.
  std::optional<std::string> shownBy;
  /// Of `step`. For one of LLVM's, of the first step whose IR is the target's
  /// own, or beyond the interpreter.
  StepPlace place;
  std::optional<FaultyRewrite> rewrite;
  /// Whose code ran `step`: `builtInCompiler`, or the name of a program.
  std::string compiler = builtInCompiler.str();
  /// `step` is a pass of LLVM's optimizer.
  bool inOptimizer = false;
  /// The buckets that lists of format 1 may have for this fault. Release 0.1.0
  /// could not follow the IR to `step`.
  std::vector<std::string> formerBuckets;
  /// Where the step cannot do without its patterns, so that none can be singled
  /// out: those that applied.
  std::set<std::string> suspectPatterns;

  /// Whether it comes after all of MLIR's steps.
  bool isInLlvm() const { return inOptimizer || step == backendStep; }
  /// "canonicalize (pattern FoldX)", "convert-vector-to-llvm to llvm-backend".
  std::string describe() const;
};

/// Which elements of one output are wrong.
struct Difference {
  /// "result 0", "argument 2".
  std::string output;
  std::vector<int64_t> shape;
  /// Row-major, one for each element.
  std::vector<bool> wrong;
  /// Of the wrong values and their places, in the later outputs too.
  uint64_t fingerprint = 0;
};

/// How far a case is taken.
enum class Depth {
  /// Through the schedule and the interpreter's checks.
  Interpret,
  /// Also through the lowering, the backend and the guest.
  Run,
  /// Whichever the case deserves; see `LoweringHistory`.
  Auto,
};

constexpr llvm::StringLiteral anyRoot = "*";

/// In how many cases a pattern of the user's steps was tried, and applied.
struct PatternUse {
  uint64_t tried = 0;
  uint64_t applied = 0;
  /// The op that it starts from, or `anyRoot`.
  std::string root;
};
/// By the pattern's name.
using PatternUses = std::map<std::string, PatternUse>;

/// What a case put to the test.
struct Coverage {
  /// Our passes that did their real rewrite, and `outerProductFeature` if one
  /// was executed.
  std::set<std::string> fired;
  /// Of the untransformed program.
  std::set<std::string> ops;
  std::set<std::string> elementTypes;
  /// The outer products in the compiled code, and the SME2 instructions that
  /// ran: "fmopa.f32", "zip.x2 (SME2)".
  std::set<std::string> instructions;
  /// At which the compiled code ran under the emulator.
  std::set<Lengths> lengths;
  PatternUses patterns;
  /// A step of the user's succeeded, and did more than fold.
  bool changedByUser = false;
  /// The user's mlir-opt changed the IR, or their llc compiled it.
  bool usedTheirCompiler = false;
  /// The plain lowering stood in for the interpreter as the reference.
  bool hasCompiledReference = false;
  /// Never `Auto`.
  Depth depth = Depth::Run;
  /// The schedule changed the entry function, or something that it uses.
  bool changed = false;
  /// The program gives, writes and prints nothing that could be compared.
  bool observesNothing = false;
  /// What the code needed beyond the case's target, as `-mattr` takes it.
  std::string addedFeatures;
};

/// What the CPU time of a trial goes to.
enum class Stage {
  Harness,
  Reference,
  Passes,
  Interpreter,
  Backend,
  Execution
};
constexpr std::array<llvm::StringLiteral, 6> stageNames{
    "harness", "reference", "passes", "interpreter", "backend", "execution"};
using StageSeconds = std::array<double, stageNames.size()>;

/// How a finding showed itself.
struct Symptom {
  /// The stage in which it was seen. Only `Execution` shows that the compiled
  /// code misbehaves.
  Stage stage = Stage::Harness;
  /// The data on which it was seen.
  Inputs inputs;
  /// The lengths at which it was seen.
  std::vector<Lengths> lengths;
  std::optional<Difference> difference;
  /// The innermost named functions of a compiler crash.
  std::vector<std::string> frames;
  /// Set for a timeout that did not wait for the whole limit: to the pattern
  /// that went on applying, or to nothing if the step only took unusually long.
  std::optional<std::string> earlyStop;
};

/// What the reference computed, on the data of the symptom if there is one and
/// otherwise on the first data set.
struct Expectation {
  Inputs inputs;
  /// Each result, then each memref argument.
  std::vector<Array> outputs;
  /// A tolerance on top of the freedom of each element. It is zero unless the
  /// case gives one, or compiled code stood in for the interpreter.
  double rtol = 0;
  /// One for each output.
  std::vector<double> atol;
  Transcript transcript;
};

struct Judgement {
  Verdict verdict = Verdict::Pass;
  /// The kind of failure, free of shapes, values and addresses.
  std::string cause;
  std::string message;
  /// Set for a finding.
  std::optional<Blame> blame;
  Symptom symptom;
  /// The finding did not recur in a fresh process.
  bool flaky = false;
  /// Set on request, if the reference finished.
  std::optional<Expectation> expected;
  Coverage coverage;
  StageSeconds seconds{};

  static Judgement of(Failure failure) {
    return {failure.verdict, std::move(failure.cause),
            std::move(failure.message)};
  }
  /// It passed, or would have but for a fault of the emulator.
  bool hasRightCode() const {
    return verdict == Verdict::Pass || cause == emulatorFaultCause;
  }
  /// The first stage of a finding's signature: its verdict, cause and blame.
  std::string getBucket() const;
  /// That, and then the blame's former ones.
  std::vector<std::string> getBuckets() const;
};

/// "SVL 128 with VL 256, SVL 512 with VL 128".
std::string describeLengths(llvm::ArrayRef<Lengths> lengths);

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_JUDGEMENT_H
