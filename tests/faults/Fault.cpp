#include "tests/faults/Fault.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

using namespace mlir;

namespace {

template <typename OpT>
struct Definition {
  std::string argument;
  std::string description;
  std::function<void(OpT)> run;
};

template <typename OpT>
class FaultPass : public PassWrapper<FaultPass<OpT>, OperationPass<OpT>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FaultPass)

  explicit FaultPass(Definition<OpT> definition)
      : definition(std::move(definition)) {}

  StringRef getArgument() const override { return definition.argument; }
  StringRef getDescription() const override { return definition.description; }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<affine::AffineDialect, linalg::LinalgDialect,
                    memref::MemRefDialect, scf::SCFDialect, ub::UBDialect,
                    vector::VectorDialect>();
  }
  void runOnOperation() override { definition.run(this->getOperation()); }

private:
  Definition<OpT> definition;
};

} // namespace

static std::vector<PassAllocatorFunction> &getAllocators() {
  static std::vector<PassAllocatorFunction> allocators;
  return allocators;
}

template <typename OpT>
tilefuzz::FaultOn<OpT>::FaultOn(StringRef name, StringRef description,
                                std::function<void(OpT)> run) {
  Definition<OpT> definition{("fault-" + name).str(), description.str(),
                             std::move(run)};
  getAllocators().emplace_back(
      [definition] { return std::make_unique<FaultPass<OpT>>(definition); });
}

template struct tilefuzz::FaultOn<func::FuncOp>;
template struct tilefuzz::FaultOn<ModuleOp>;

static void registerFaults() {
  for (const PassAllocatorFunction &allocator : getAllocators())
    registerPass(allocator);
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "tilefuzz-faults", LLVM_VERSION_STRING,
          registerFaults};
}
