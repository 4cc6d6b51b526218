#include "oracle/judge/ProgramFacts.h"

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
    facts.isScalable |= isa<vector::VectorScaleOp>(op);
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

static bool isSameOrBufferized(Type original, Type now) {
  auto tensor = dyn_cast<RankedTensorType>(original);
  auto memref = dyn_cast<MemRefType>(now);
  return original == now ||
         (tensor && memref && tensor.getShape() == memref.getShape() &&
          tensor.getElementType() == memref.getElementType());
}

bool tilefuzz::isSameUpToBufferization(FunctionType original,
                                       FunctionType now) {
  return llvm::equal(original.getInputs(), now.getInputs(),
                     isSameOrBufferized) &&
         llvm::equal(original.getResults(), now.getResults(),
                     isSameOrBufferized);
}
