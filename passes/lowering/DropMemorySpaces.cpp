// A CPU has one kind of memory, but the stock conversion to LLVM rejects every
// memory space that is not a number, and emits invalid IR for frees and tile
// loads in one that is.

#include "passes/lowering/OwnSteps.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Pass/Pass.h"

using namespace mlir;

namespace {

struct DropMemorySpacesPass
    : PassWrapper<DropMemorySpacesPass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(DropMemorySpacesPass)

  StringRef getArgument() const override {
    return "tilefuzz-drop-memory-spaces";
  }
  StringRef getDescription() const override {
    return "Move every memref to the default memory space";
  }

  void runOnOperation() override {
    AttrTypeReplacer replacer;
    replacer.addReplacement([](BaseMemRefType type) -> Type {
      if (auto ranked = dyn_cast<MemRefType>(type))
        return MemRefType(MemRefType::Builder(ranked).setMemorySpace({}));
      return UnrankedMemRefType::get(type.getElementType(), Attribute());
    });
    replacer.recursivelyReplaceElementsIn(getOperation(), /*replaceAttrs=*/true,
                                          /*replaceLocs=*/false,
                                          /*replaceTypes=*/true);
  }
};

} // namespace

void tilefuzz::registerDropMemorySpacesPass() {
  PassRegistration<DropMemorySpacesPass>();
}
