#include "fuzz/export/Rehearsal.h"

#include "fuzz/export/StandIns.h"
#include "oracle/case/Context.h"
#include "oracle/judge/ProgramFacts.h"
#include "oracle/process/Wire.h"
#include "oracle/schedule/FullPipeline.h"
#include "oracle/schedule/Pipelines.h"
#include "oracle/schedule/StepRunner.h"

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

static bool hasVectors(ModuleOp module) {
  return module
      .walk([](Operation *op) {
        return llvm::any_of(op->getResultTypes(), llvm::IsaPred<VectorType>)
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

static Lowerings chooseLowerings(ModuleOp scheduled, Target target) {
  OwningOpRef<ModuleOp> padded = scheduled.clone();
  auto pad = [&](StringRef sample) {
    padded->push_back(
        parseSourceString<ModuleOp>(sample, scheduled.getContext()).release());
  };
  pad(commonOps);
  if (hasVectors(scheduled))
    pad(commonVectorOps);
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

/// Sends an empty message after each step that succeeds, and then `rehearsal`.
static void perform(Rehearsal rehearsal, ModuleOp program,
                    const OptProgram &opt, double seconds,
                    const Channel &channel) {
  OwningOpRef<ModuleOp> module = program.clone();
  StepRunner runner(*program.getContext());
  ExternalOpt external(opt, seconds);
  for (const Step &step : rehearsal.steps) {
    if (opt.path.empty() || isOwnPass(step)
            ? !runner.run(step, *module)
            : external.run(step, module).has_value())
      return;
    channel.send("");
  }
  rehearsal.finished = true;
  rehearsal.isScalable = ProgramFacts::of(*module).isScalable;
  rehearsal.sme = chooseLowerings(*module, Target::Sme);
  rehearsal.host = chooseLowerings(*module, Target::Host);
  channel.send(wire::encode(rehearsal));
}

Rehearsal tilefuzz::rehearse(const Case &theCase, const OptProgram &opt,
                             double seconds) {
  Rehearsal rehearsal{getSingleSteps(theCase, opt)};
  auto child = llvm::expectedToOptional(Child::fork([&](const Channel &parent) {
    perform(rehearsal, *theCase.program, opt, seconds, parent);
  }));
  if (!child)
    return rehearsal;
  size_t succeeded = 0;
  for (; std::optional<std::string> message = (*child)->receive(seconds);
       ++succeeded)
    if (!message->empty())
      return wire::decode<Rehearsal>(*message);
  rehearsal.steps.resize(std::min(rehearsal.steps.size(), succeeded + 1));
  return rehearsal;
}
