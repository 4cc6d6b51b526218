#include "oracle/compiler/FullPipeline.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace tilefuzz;

FullPipelineOptions FullPipelineOptions::getDefault(Target target) {
  FullPipelineOptions options;
  for (StringRef pass : pipelinePasses)
    options.passes[pass.str()] = "";
  options.passes["tilefuzz-fuse-buffers"] = "tile-sizes=4,4";
  if (target == Target::Host)
    options.passes["tilefuzz-vectorize"] = "scalable=false";
  return options;
}

static void addBufferization(ModuleOp program, Schedule &schedule) {
  bool hasTensors = false;
  bool hasAggregates = false;
  bool hasElementwise = false;
  bool frees = false;
  auto anyTensor = [](TypeRange types) {
    return llvm::any_of(types, llvm::IsaPred<TensorType>);
  };
  program.walk([&](Operation *op) {
    hasTensors |=
        anyTensor(op->getOperandTypes()) || anyTensor(op->getResultTypes());
    hasAggregates |=
        isa<linalg::PackOp, linalg::UnPackOp, linalg::SoftmaxOp>(op);
    hasElementwise |= OpTrait::hasElementwiseMappableTraits(op) &&
                      anyTensor(op->getResultTypes());
    frees |= isa<memref::DeallocOp, bufferization::DeallocOp>(op);
  });
  if (!hasTensors)
    return;
  // These ops cannot be bufferized, or cannot be lowered once they are.
  if (hasAggregates)
    schedule.push_back(Step::passes("tilefuzz-decompose"));
  if (hasElementwise)
    schedule.push_back(Step::passes("convert-elementwise-to-linalg"));
  schedule.push_back(
      Step::passes("one-shot-bufferize{bufferize-function-boundaries "
                   "function-boundary-type-conversion=identity-layout-map "
                   "allow-return-allocs-from-loops}"));
  // Stock deallocation rejects IR that frees anything itself.
  if (!frees)
    schedule.push_back(Step::passes("buffer-deallocation-pipeline"));
}

Schedule tilefuzz::buildFullPipeline(ModuleOp program,
                                     const FullPipelineOptions &options) {
  Schedule schedule = options.tiling;
  for (StringRef pass : pipelinePasses) {
    if (auto found = options.passes.find(pass.str());
        found != options.passes.end()) {
      std::string braces =
          found->second.empty() ? "" : "{" + found->second + "}";
      schedule.push_back(
          Step::passes(("func.func(" + pass + braces + ")").str()));
    }
    if (pass == pipelinePasses.front())
      addBufferization(program, schedule);
  }
  return schedule;
}
