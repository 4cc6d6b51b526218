#include "oracle/judge/OpKind.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace tilefuzz;

/// Whether it reduces, and the least regular kind of its indexing maps.
static unsigned classifyLoops(Operation *op) {
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  if (!structured)
    return 0;
  unsigned kind = 0;
  for (AffineMap map : structured.getIndexingMapsArray())
    kind = std::max(kind, 3U - map.isIdentity() - map.isPermutation() -
                              map.isProjectedPermutation());
  return 2 * kind + (structured.getNumReductionLoops() > 0);
}

OpKind::OpKind(Operation *op)
    : name(op->getName()),
      operand(op->getNumOperands() ? op->getOperand(0).getType() : Type()),
      result(op->getNumResults() ? op->getResult(0).getType() : Type()),
      loops(classifyLoops(op)) {}

size_t OpKind::getHash() const {
  return llvm::hash_combine(name, operand, result, loops);
}

static void describeType(Type type, raw_ostream &stream) {
  stream << ' ' << type.getAbstractType().getName();
  if (auto shaped = dyn_cast<ShapedType>(type); shaped && shaped.hasRank())
    stream << shaped.getRank() << shaped.hasStaticShape();
  if (auto vector = dyn_cast<VectorType>(type))
    stream << vector.getNumScalableDims();
  if (auto memref = dyn_cast<MemRefType>(type))
    stream << memref.getLayout().isIdentity();
  // MLIR's printer is slow to set up.
  Type element = getElementTypeOrSelf(type);
  stream << element.getAbstractType().getName();
  if (element.isIntOrFloat())
    stream << element.getIntOrFloatBitWidth();
}

std::string OpKind::describe() const {
  std::string text;
  llvm::raw_string_ostream stream(text);
  stream << name.getStringRef() << loops;
  for (Type type : {operand, result})
    if (type)
      describeType(type, stream);
  return text;
}
