#include "fuzz/export/TestPlan.h"

#include "fuzz/export/StandIns.h"
#include "oracle/case/Pipelines.h"
#include "oracle/case/Source.h"
#include "oracle/compiler/FullPipeline.h"
#include "oracle/judge/ProgramFacts.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;
using namespace tilefuzz;

/// Ops that come and go with small changes to a transformation.
static constexpr StringLiteral commonOps = R"(
  func.func @sample(%a: memref<4xf32>, %x: f32) {
    %b = bufferization.clone %a : memref<4xf32> to memref<4xf32>
    %c = memref.subview %b[0] [2] [1] : memref<4xf32> to memref<2xf32>
    linalg.fill ins(%x : f32) outs(%c : memref<2xf32>)
    return
  })";
static constexpr StringLiteral commonVectorOps = R"(
  func.func @sample(%a: memref<4xf32>, %x: f32, %i: index, %m: vector<4xi1>) {
    %v = vector.mask %m {
      vector.transfer_read %a[%i], %x : memref<4xf32>, vector<4xf32>
    } : vector<4xi1> -> vector<4xf32>
    %r = vector.multi_reduction <add>, %v, %x [0] : vector<4xf32> to f32
    return
  })";

/// The steps for this op also lower the contractions that
/// `convert-vector-to-llvm` leaves, such as those that widen their operands.
static constexpr StringLiteral scanOp = R"(
  func.func @sample(%v: vector<4xf32>, %x: vector<f32>) {
    %r:2 = vector.scan <add>, %v, %x {inclusive = true, reduction_dim = 0}
        : vector<4xf32>, vector<f32>
    return
  })";

static bool hasVectors(ModuleOp module) {
  return module
      .walk([](Operation *op) {
        return llvm::any_of(op->getResultTypes(), llvm::IsaPred<VectorType>)
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

static Lowerings chooseLowerings(ModuleOp original, ModuleOp scheduled,
                                 Target target) {
  OwningOpRef<ModuleOp> padded = scheduled.clone();
  auto pad = [&](StringRef sample) {
    padded->push_back(
        parseSourceString<ModuleOp>(sample, scheduled.getContext()).release());
  };
  pad(commonOps);
  if (hasVectors(scheduled) || hasVectors(original))
    pad(commonVectorOps);
  scheduled.walk([&](Operation *op) {
    if (op->getName().getStringRef() == "vector.contract" &&
        getElementTypeOrSelf(op->getOperand(0)) !=
            getElementTypeOrSelf(op->getResult(0)))
      pad(scanOp);
  });
  // A fix may well be to leave the program as it is.
  padded->push_back(original.clone());
  return {getLoweringSteps(scheduled, target),
          useStandIns(getLoweringSteps(*padded, target))};
}

static Schedule getSingleSteps(const Case &theCase, const OptProgram &opt) {
  Schedule steps = llvm::expectedToOptional(splitSteps(*theCase.schedule))
                       .value_or(*theCase.schedule);
  if (!steps.empty() && steps.back().text == lowerToSmePass)
    steps.pop_back();
  for (Step &step : steps)
    if (step.kind == Step::Kind::Passes &&
        (opt.path.empty() || isOwnPass(step)))
      step = llvm::expectedToOptional(
                 nestPass(step, *theCase.program.get().getContext()))
                 .value_or(step);
  return steps;
}

TestPlan tilefuzz::planTest(const Case &theCase, Oracle &oracle,
                            double seconds) {
  TestPlan plan{getSingleSteps(theCase, oracle.getOptions().tools.opt)};
  TrialReport report = oracle.applySchedule(theCase, seconds);
  plan.steps.resize(std::min(plan.steps.size(), report.finishedSteps + 1));
  if (report.scheduledIr.empty())
    return plan;
  MLIRContext &context = *theCase.program.get().getContext();
  UnknownDialectScope anyDialect(context);
  auto module = llvm::expectedToOptional(
      parseModule(report.scheduledIr, context, "scheduled"));
  if (!module)
    return plan;
  plan.finished = true;
  plan.isScalable = ProgramFacts::of(**module).isScalable;
  plan.sme = chooseLowerings(*theCase.program, **module, Target::Sme);
  plan.host = chooseLowerings(*theCase.program, **module, Target::Host);
  return plan;
}
