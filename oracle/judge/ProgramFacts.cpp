#include "oracle/judge/ProgramFacts.h"

#include "oracle/interpreter/Interpreter.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace tilefuzz;

ProgramFacts ProgramFacts::of(ModuleOp module) {
  ProgramFacts facts;
  module.walk([&](Operation *op) {
    for (TypeRange types :
         {TypeRange(op->getOperands()), TypeRange(op->getResults())}) {
      for (Type type : types) {
        auto vector = dyn_cast<VectorType>(type);
        facts.hasTensors |= isa<TensorType>(type);
        facts.isScalable |= vector && vector.isScalable();
      }
    }
    StringRef name = op->getName().getStringRef();
    facts.allocations += isa<memref::AllocOp>(op);
    facts.hasArmOps |= name.starts_with("arm_");
    facts.hasTargetOps |= facts.hasArmOps || name.starts_with("llvm.");
    facts.usesZa |= name.starts_with("arm_sme.intr.");
    facts.isScalable |= isa<vector::VectorScaleOp>(op) ||
                        name.starts_with("arm_sme.") ||
                        name == "llvm.intr.vscale";
    if (auto function = dyn_cast<func::FuncOp>(op))
      for (Type type : function.getArgumentTypes())
        facts.isScalable |=
            isa<VectorType>(type) && cast<VectorType>(type).isScalable();
    facts.hasParallelLoops |=
        isa<scf::ParallelOp, scf::ForallOp, affine::AffineParallelOp>(op);
    if (auto alignment = op->getAttrOfType<IntegerAttr>("alignment");
        alignment &&
        llvm::any_of(op->getOperandTypes(), llvm::IsaPred<MemRefType>))
      facts.assumedAlignment =
          std::max<uint64_t>(facts.assumedAlignment, alignment.getInt());
  });
  return facts;
}

void tilefuzz::noteContents(ModuleOp module, Coverage &coverage) {
  llvm::SmallDenseSet<OperationName, 32> ops;
  llvm::SmallDenseSet<Type> elementTypes;
  module.getBody()->walk([&](Operation *op) {
    if (!op->hasTrait<OpTrait::IsTerminator>())
      ops.insert(op->getName());
    for (Type type : op->getOperandTypes())
      if (auto shaped = dyn_cast<ShapedType>(type))
        elementTypes.insert(shaped.getElementType());
  });
  for (OperationName op : ops)
    coverage.ops.insert(op.getStringRef().str());
  for (Type type : elementTypes) {
    std::string name;
    llvm::raw_string_ostream(name) << type;
    coverage.elementTypes.insert(std::move(name));
  }
}

std::set<std::string> tilefuzz::findPlaceholders(Operation *root) {
  std::set<std::string> names;
  root->walk([&](Operation *op) {
    if (std::optional<std::string> name = getPlaceholderName(op))
      names.insert(std::move(*name));
  });
  return names;
}

bool tilefuzz::mayBeWritten(Value memref) {
  return llvm::any_of(memref.getUsers(), [&](Operation *user) {
    if (!isa<MemoryEffectOpInterface>(user) || user->getNumRegions() > 0 ||
        user->hasTrait<OpTrait::IsTerminator>() ||
        hasEffect<MemoryEffects::Write>(user, memref))
      return true;
    return llvm::any_of(user->getResults(), [](Value result) {
      return isa<BaseMemRefType, TensorType>(result.getType()) &&
             mayBeWritten(result);
    });
  });
}

static bool isSameOrBufferized(Type original, Type now) {
  auto memref = dyn_cast<BaseMemRefType>(now);
  if (!memref || !isa<TensorType, BaseMemRefType>(original))
    return original == now;
  auto array = cast<ShapedType>(original);
  if (array.getElementType() != memref.getElementType() ||
      array.hasRank() != memref.hasRank())
    return false;
  auto strided = dyn_cast<MemRefType>(original);
  return !array.hasRank() ||
         (array.getShape() == memref.getShape() &&
          (!strided ||
           strided.getLayout() == cast<MemRefType>(now).getLayout()));
}

bool tilefuzz::isSameUpToBufferization(FunctionType original,
                                       FunctionType now) {
  return llvm::equal(original.getInputs(), now.getInputs(),
                     isSameOrBufferized) &&
         llvm::equal(original.getResults(), now.getResults(),
                     isSameOrBufferized);
}
