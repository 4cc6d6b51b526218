#include "tests/faults/Fault.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

#include <deque>

using namespace mlir;

namespace {

struct Definition {
  std::string argument;
  std::string description;
  std::function<void(func::FuncOp)> run;
};

class FaultPass : public PassWrapper<FaultPass, OperationPass<func::FuncOp>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FaultPass)

  explicit FaultPass(const Definition &definition) : definition(definition) {}

  StringRef getArgument() const override { return definition.argument; }
  StringRef getDescription() const override { return definition.description; }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<affine::AffineDialect, linalg::LinalgDialect,
                    memref::MemRefDialect, scf::SCFDialect, ub::UBDialect,
                    vector::VectorDialect>();
  }
  void runOnOperation() override { definition.run(getOperation()); }

private:
  const Definition &definition;
};

} // namespace

static std::deque<Definition> &getDefinitions() {
  static std::deque<Definition> definitions;
  return definitions;
}

tilefuzz::Fault::Fault(StringRef name, StringRef description,
                       std::function<void(func::FuncOp)> run) {
  getDefinitions().push_back(
      {("fault-" + name).str(), description.str(), std::move(run)});
}

static void registerFaults() {
  for (const Definition &definition : getDefinitions())
    registerPass([&] { return std::make_unique<FaultPass>(definition); });
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "tilefuzz-faults", LLVM_VERSION_STRING,
          registerFaults};
}
