// How far a trial can take a program that was written to be read by FileCheck,
// and not to be run.

#include "oracle/case/Pipelines.h"
#include "oracle/compiler/EntryPoint.h"
#include "oracle/data/WideInteger.h"
#include "oracle/import/Programs.h"
#include "oracle/judge/TrialState.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace tilefuzz;

/// A pass for tests, or one that knows dialects that we do not, may give a
/// placeholder a meaning and put that in its place.
LogicalResult TrialState::checkPlaceholders(const Step &step) {
  if (!reference || reference->getPlaceholders().empty())
    return success();
  bool isForTests = getStepName(step).starts_with("test-") ||
                    StringRef(step.text).contains("transform.test");
  bool isForeign = !warm.tools.opt.path.empty() && !isOwnPass(step);
  std::set<std::string> left = findPlaceholders(*module);
  for (const std::string &name : reference->getPlaceholders())
    if (!left.contains(name) && !name.starts_with('@') &&
        (isForTests || (isForeign && !name.starts_with("test."))))
      return conclude(Failure::unsupported(progress.step.get() +
                                           " gives the op '" + name +
                                           "' a meaning that tilefuzz lacks"),
                      Stage::Harness);
  return success();
}

/// Null if there is no such symbol.
static OwningOpRef<ModuleOp> extractEntry(ModuleOp module, StringRef entry) {
  SymbolTableCollection symbols;
  Operation *symbol = module.lookupSymbol(entry);
  return symbol ? extractProgram(symbol, {}, symbols) : nullptr;
}

void TrialState::noteChange() {
  bool &changed = judgement.coverage.changed;
  changed = llvm::any_of(report.steps, std::mem_fn(&StepRecord::changed));
  if (!changed || settings.effort == Effort::Quick ||
      judgement.verdict != Verdict::Pass ||
      external.ir.legibility != Legibility::Whole || wasBrought)
    return;
  OwningOpRef<ModuleOp> now = extractEntry(*module, settings.entry);
  changed =
      !now || !OperationEquivalence::isRegionEquivalentTo(
                  &extractEntry(*original, settings.entry)->getRegion(),
                  &now->getRegion(), OperationEquivalence::IgnoreLocations);
}

/// A script may need the functions beside the entry. The lowering does not, and
/// must not fail on them.
void TrialState::dropOtherFunctions() {
  if (settings.effort == Effort::Quick ||
      external.ir.legibility != Legibility::Whole ||
      extractEntry(*original, settings.entry)
              ->getBody()
              ->getOperations()
              .size() == original->getBody()->getOperations().size())
    return;
  if (OwningOpRef<ModuleOp> used = extractEntry(*module, settings.entry))
    module = std::move(used);
  external.ir = {};
  scheduled = ProgramFacts::of(*module);
}

/// The stock lowering has no arithmetic on small floats, and packs vectors of
/// small integers into memory that it otherwise gives a byte for each.
static bool hasTypesThatCpusLack(ModuleOp module) {
  return module
      .walk([](Operation *op) {
        auto types = llvm::to_vector(op->getOperandTypes());
        llvm::append_range(types, op->getResultTypes());
        for (mlir::Type type : types)
          if (std::optional<ElementType> element = getElementType(type);
              element && !isNative(*element) && element != wideIntegerType &&
              (isFloat(*element) ||
               (isa<mlir::TensorType, BaseMemRefType>(type) &&
                !isa<func::ReturnOp, func::CallOp>(op) &&
                llvm::any_of(types, llvm::IsaPred<mlir::VectorType>))))
            return WalkResult::interrupt();
        return WalkResult::advance();
      })
      .wasInterrupted();
}

/// LLVM takes many seconds over them, which would pass for a hang.
static bool hasHugeVectors(ModuleOp module) {
  constexpr int64_t mostElements = 2048;
  auto isHuge = [](mlir::Type type) {
    auto vector = dyn_cast<mlir::VectorType>(type);
    return vector && vector.getNumElements() > mostElements;
  };
  return module
      .walk([&](Operation *op) {
        return llvm::any_of(op->getOperandTypes(), isHuge)
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

/// The backend takes for granted that an LLVM pass has lowered them.
static bool hasMatrixIntrinsics(ModuleOp module) {
  return module
      .walk([](Operation *op) {
        return op->getName().getStringRef().starts_with("llvm.intr.matrix.")
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

/// The entry point lays the buffer of a tensor out in the plain way.
static bool asksForLayout(func::FuncOp function) {
  return llvm::any_of(llvm::seq(function.getNumArguments()), [&](unsigned n) {
    return function.getArgAttr(n, "bufferization.buffer_layout") != nullptr;
  });
}

/// Otherwise the verdict is in.
bool TrialState::canBeRun() {
  dropOtherFunctions();
  std::optional<std::string> obstacle = findUnpassable(signature);
  if (!reference->getPlaceholders().empty())
    if (std::set<std::string> names = findPlaceholders(*module); !names.empty())
      obstacle = "'" + *names.begin() + "' has no code";
  if (asksForLayout(original->lookupSymbol<func::FuncOp>(settings.entry)))
    obstacle = "an argument has a bufferization.buffer_layout";
  if (options.isFromTest && hasMatrixIntrinsics(*module))
    obstacle = "its matrix intrinsics need an LLVM pass to lower them";
  if (reference->getWarp().lanes > 1)
    obstacle = "it is for the lanes of a GPU warp";
  if (!obstacle && wasFollowed && hasTypesThatCpusLack(*module))
    obstacle = "the plain lowering lacks its small floats or integers";
  if (!obstacle && options.isFromTest && wasFollowed && !suspicion &&
      !reference->isCompiled() && hasHugeVectors(*module))
    obstacle = "its vectors are too large to be compiled in time";
  if (!obstacle)
    return true;
  if (suspicion || !wasFollowed || reference->isCompiled())
    std::ignore = conclude(
        Failure::unsupported("the interpreter cannot run the IR that the "
                             "schedule left, and " +
                             *obstacle),
        Stage::Harness);
  else
    settleForInterpreting(*obstacle);
  return false;
}

void TrialState::settleForInterpreting(StringRef reason) {
  std::string leniency = describeLeniency(reference->getFirstExpected(0));
  judgement.message = (leniency + (leniency.empty() ? "" : "; ") +
                       "it cannot be compiled and run: " + reason)
                          .str();
  judgement.verdict = Verdict::Pass;
  judgement.cause.clear();
  judgement.symptom = {};
  progress.depth = Depth::Interpret;
}

void TrialState::settleIfRefused() {
  // The emulator can take a microsecond for a step. Such a kernel would outlast
  // even the longer run that confirms a hang.
  constexpr double stepsPerSecond = 1e7;
  if (options.isFromTest && wasFollowed && !suspicion &&
      judgement.verdict == Verdict::Timeout &&
      judgement.symptom.stage == Stage::Execution &&
      static_cast<double>(reference->getSteps()) >
          stepsPerSecond * options.seconds) {
    judgement.blame.reset();
    return settleForInterpreting("it is too large to be run in time");
  }
  if (options.isFromTest && wasFollowed && !reference->isCompiled() &&
      (judgement.verdict == Verdict::Refused ||
       judgement.verdict == Verdict::Unsupported) &&
      !(settings.machine.target == Target::Host && scheduled.isScalable))
    settleForInterpreting(std::string(judgement.message));
}

/// The reference has one vector length. Code that sees both, because only a
/// part of it is in streaming mode, is run where they are equal.
std::vector<Lengths> TrialState::getLengthsToRun(const CodeNeeds &needs) const {
  std::vector<Lengths> lengths = settings.machine.lengths;
  if (reference->dependsOnLength() &&
      (report.streaming ? needs.hasSveVectors : needs.hasStreamingVectors)) {
    for (Lengths &each : lengths)
      each.vl = each.svl;
    lengths.erase(llvm::unique(lengths), lengths.end());
  }
  return lengths;
}
