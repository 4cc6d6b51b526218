// Takes stock of a module in one walk.

#include "passes/lowering/Contents.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ArmSME/Utils/Utils.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace tilefuzz;

static bool isScalable(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector && vector.isScalable();
}

static bool isTileLike(Type type) {
  return isScalable(type) &&
         llvm::is_contained(
             cast<VectorType>(type).getScalableDims().drop_back(), true);
}

static bool touches(Operation *op, function_ref<bool(Type)> matches) {
  return llvm::any_of(op->getOperandTypes(), matches) ||
         llvm::any_of(op->getResultTypes(), matches);
}

/// The conversion to intrinsics leaves these behind, dead, on tile types.
static bool isTilePlaceholder(Operation *op) {
  StringRef name = op->getName().getStringRef();
  return name == "arm_sme.get_tile" || name.starts_with("cf.") ||
         isa<UnrealizedConversionCastOp>(op);
}

static bool isScalableMatrix(Type type) {
  return isScalable(type) && cast<VectorType>(type).getRank() > 1;
}

static bool hasAnyAttribute(Operation *op,
                            std::initializer_list<StringRef> names) {
  return llvm::any_of(names, [&](StringRef name) { return op->hasAttr(name); });
}

static bool declaresStreaming(Operation *function) {
  return hasAnyAttribute(function, {"arm_streaming", "arm_locally_streaming",
                                    "arm_streaming_compatible"});
}

static bool declaresZa(Operation *function) {
  return hasAnyAttribute(function, {"arm_new_za", "arm_in_za", "arm_out_za",
                                    "arm_inout_za", "arm_preserves_za"});
}

void Contents::addType(Type type) {
  tensors |= isa<TensorType>(type);
  if (auto memref = dyn_cast<BaseMemRefType>(type)) {
    memorySpaces |= bool(memref.getMemorySpace());
    type = memref.getElementType();
  }
  auto vector = dyn_cast<VectorType>(type);
  if (!vector)
    return;
  vectors = true;
  scalable |= vector.isScalable();
  if (!isTileLike(vector))
    return;
  bool regular = vector.getRank() == 2 && vector.allDimsScalable();
  irregularTiles |= !regular;
  // A mask has the shape of the tile that it guards.
  illegalTiles |= !regular || (!vector.getElementType().isInteger(1) &&
                               !arm_sme::isValidSMETileVectorType(vector));
}

void Contents::addOp(Operation *op) {
  StringRef name = op->getName().getStringRef();
  names.insert(name);
  names.insert(op->getName().getDialectNamespace());
  for (Type type : op->getResultTypes())
    addType(type);
  for (Type type : op->getOperandTypes())
    addType(type);
  if (auto function = dyn_cast<FunctionOpInterface>(op)) {
    printers |= name == "func.func" && function.isExternal() &&
                function.getName().starts_with("print") &&
                !function.getName().starts_with("printMemref");
    for (Type type : llvm::concat<const Type>(function.getArgumentTypes(),
                                              function.getResultTypes())) {
      addType(type);
      scalableSignatures |=
          isTileLike(type) ||
          (isScalable(type) &&
           !hasAnyAttribute(op, {"arm_streaming", "arm_streaming_compatible"}));
    }
    declaredModes |= declaresStreaming(op) || declaresZa(op);
  }

  if (auto alloc = dyn_cast<bufferization::AllocTensorOp>(op))
    memorySpaces |= bool(alloc.getMemorySpaceAttr());

  elementwiseOnTensors |= OpTrait::hasElementwiseMappableTraits(op) &&
                          touches(op, llvm::IsaPred<TensorType>);
  maskedMemoryOps |= isa<VectorTransferOpInterface, vector::GatherOp>(op) &&
                     isa<vector::MaskOp>(op->getParentOp());
  scalable |= name == "vector.vscale" || name == "llvm.intr.vscale";
  scalableGathers |= (isa<vector::GatherOp, vector::ScatterOp>(op) ||
                      name == "llvm.intr.masked.gather" ||
                      name == "llvm.intr.masked.scatter") &&
                     touches(op, isScalable);
  normalModeOps |= name.starts_with("arm_neon.") ||
                   (name.starts_with("arm_sve.") && name.ends_with("mmla"));
  bool isOnTiles = touches(op, isTileLike) && !isTilePlaceholder(op);
  bool isIntrinsic = name.starts_with("arm_sme.intr.");
  tileOps |= isOnTiles || name == "arm_sme.streaming_vl";
  tileIntrinsics |= isIntrinsic;
  bool needsStreaming =
      name != "arm_sme.intr.zero" && name != "arm_sme.intr.str";
  if ((isOnTiles || isIntrinsic) && !name.ends_with(".cntsd"))
    if (auto function = op->getParentOfType<FunctionOpInterface>())
      missingModes |= !function->hasAttr("enable_arm_streaming_ignore") &&
                      ((needsStreaming && !declaresStreaming(function)) ||
                       !declaresZa(function));
  scalableExtensions |=
      isa<arith::ExtFOp, arith::ExtSIOp, arith::ExtUIOp>(op) &&
      touches(op, isScalable);
  scalableContractions |=
      isa<vector::ContractionOp, vector::MultiDimReductionOp>(op) &&
      touches(op, isScalableMatrix);
}

Contents::Contents(ModuleOp module) {
  module.walk([&](Operation *op) { addOp(op); });
}

bool Contents::has(std::initializer_list<StringRef> wanted) const {
  return llvm::any_of(wanted,
                      [&](StringRef name) { return names.contains(name); });
}
