// tilefuzz-lower-to-sme: the plain lowering as one pass.

#include "passes/lowering/OwnSteps.h"
#include "tilefuzz/Lowering.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

using namespace mlir;
using namespace tilefuzz;

namespace {

struct LowerToSmePass : PassWrapper<LowerToSmePass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LowerToSmePass)

  StringRef getArgument() const override { return "tilefuzz-lower-to-sme"; }
  StringRef getDescription() const override {
    return "Lower IR at any level to the LLVM dialect, through SVE and SME";
  }

  /// The steps depend on the module, and no dialect may be loaded once passes
  /// run, so this asks a pipeline of the steps that bring any in.
  void getDependentDialects(DialectRegistry &registry) const override {
    OpPassManager steps(ModuleOp::getOperationName());
    if (succeeded(parsePassPipeline(
            "tilefuzz-decompose,convert-elementwise-to-linalg,"
            "one-shot-bufferize,convert-linalg-to-loops,convert-math-to-funcs,"
            "arm-sme-vector-legalization,convert-vector-to-arm-sme,"
            "convert-vector-to-scf,convert-scf-to-cf,"
            "convert-vector-to-llvm{enable-arm-sve},convert-to-llvm",
            steps)))
      steps.getDependentDialects(registry);
  }

  void runOnOperation() override {
    OpPassManager steps(ModuleOp::getOperationName());
    for (const std::string &step :
         getLoweringSteps(getOperation(), Target::Sme)) {
      if (succeeded(parsePassPipeline(step, steps)))
        continue;
      getOperation().emitError("lowering step is not registered: ") << step;
      return signalPassFailure();
    }
    if (failed(runPipeline(steps, getOperation())))
      signalPassFailure();
  }
};

} // namespace

void tilefuzz::registerLoweringPipeline() {
  registerDecomposePass();
  registerDropMemorySpacesPass();
  registerPrepareVectorsPass();
  PassRegistration<LowerToSmePass>();
}
