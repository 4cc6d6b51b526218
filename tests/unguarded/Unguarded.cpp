#include "tests/unguarded/Unguarded.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

using namespace mlir;

namespace {

struct Definition {
  std::string argument;
  void (*populate)(RewritePatternSet &);
};

class PatternPass : public PassWrapper<PatternPass, OperationPass<>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PatternPass)

  explicit PatternPass(Definition definition)
      : definition(std::move(definition)) {}

  StringRef getArgument() const override { return definition.argument; }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<linalg::LinalgDialect, scf::SCFDialect>();
  }
  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    definition.populate(patterns);
    walkAndApplyPatterns(getOperation(), std::move(patterns));
  }

private:
  Definition definition;
};

} // namespace

static std::vector<Definition> &getDefinitions() {
  static std::vector<Definition> definitions;
  return definitions;
}

void tilefuzz::addUnguardedPass(StringRef name,
                                void (*populate)(RewritePatternSet &)) {
  getDefinitions().push_back({("unguarded-" + name).str(), populate});
}

static void registerUnguardedPasses() {
  for (const Definition &definition : getDefinitions())
    registerPass([=] { return std::make_unique<PatternPass>(definition); });
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "tilefuzz-unguarded", LLVM_VERSION_STRING,
          registerUnguardedPasses};
}
