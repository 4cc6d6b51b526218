#include "generators/entry/Filter.h"

#include "oracle/inputs/InputTrials.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;

namespace tilefuzz::generators {

constexpr uint64_t mostFilteredSteps = 200'000;

static bool changesSomething(const DataSet &set) {
  const Outputs &outputs = set.reference.outputs;
  return !outputs.results.empty() ||
         llvm::any_of(llvm::zip(set.arguments, outputs.arguments),
                      [](auto pair) {
                        auto [before, after] = pair;
                        return after && after->bits != before.data.bits;
                      });
}

std::optional<uint64_t> findStepsIfSound(const Case &theCase) {
  ModuleOp module = theCase.program.get();
  if (failed(verify(module)))
    return std::nullopt;
  std::optional<DataSet> set = llvm::expectedToOptional(
      chooseFirstDataSet(module.lookupSymbol<func::FuncOp>(theCase.entry),
                         theCase.inputs, {.maxSteps = mostFilteredSteps}));
  if (!set)
    return std::nullopt;
  Trial trial{{}, std::move(*set)};
  trial.measure();
  bool frees =
      module.walk([](memref::DeallocOp) { return WalkResult::interrupt(); })
          .wasInterrupted();
  const Interpretation &run = trial.set.reference;
  if (!trial.isDefined() || trial.blurredShare > 0.5 ||
      !changesSomething(trial.set) || (frees && run.leakedBuffers > 0))
    return std::nullopt;
  return run.steps;
}

void leaveDataOpen(Case &theCase) {
  auto function = theCase.program->lookupSymbol<func::FuncOp>(theCase.entry);
  if (llvm::any_of(function.front(),
                   [](Operation &op) { return op.getNumRegions() > 0; }))
    return;
  std::erase_if(theCase.inputs, [&](const auto &input) {
    Type type = function.getArgumentTypes()[input.first];
    return type.isIntOrFloat() && !type.isInteger(1);
  });
}

} // namespace tilefuzz::generators
