// A trait is something that the reducers can take away, so one that survives is
// needed. What any program may have (an addition, a buffer, a plain slice, an
// element type) is none.

#include "fuzz/identity/Signature.h"

#include "oracle/runner/IllegalInstruction.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace tilefuzz;

/// By the start of an op's name; the first match counts. An op that is not
/// listed is a trait under its own name.
static constexpr std::pair<StringLiteral, StringLiteral> opClasses[] = {
    {"affine.apply", ""},
    {"affine.max", ""},
    {"affine.min", ""},
    {"arith.add", ""},
    {"arith.ceildiv", "div"},
    {"arith.cmp", "compare"},
    {"arith.constant", ""},
    {"arith.div", "div"},
    {"arith.floordiv", "div"},
    {"arith.max", "min-max"},
    {"arith.min", "min-max"},
    {"arith.mul", "mul"},
    {"arith.neg", "sub"},
    {"arith.rem", "div"},
    {"arith.sub", "sub"},
    {"builtin.", ""},
    {"func.func", ""},
    {"linalg.copy", ""},
    {"linalg.fill", ""},
    {"linalg.generic", ""},
    {"memref.alloc", ""},
    {"memref.collapse_shape", "reshape"},
    {"memref.copy", ""},
    {"memref.dealloc", ""},
    {"memref.dim", ""},
    {"memref.expand_shape", "reshape"},
    {"tensor.collapse_shape", "reshape"},
    {"tensor.dim", ""},
    {"tensor.empty", ""},
    {"tensor.expand_shape", "reshape"},
    {"vector.broadcast", ""},
    {"vector.constant_mask", ""},
    {"vector.create_mask", ""},
    {"vector.mask", "mask"},
    {"vector.transfer_", "transfer"},
    {"vector.vscale", ""},
};

StringRef tilefuzz::getOpClass(Operation *op) {
  if (isa<LoopLikeOpInterface>(op))
    return "loop";
  if (op->hasTrait<OpTrait::IsTerminator>() ||
      isa<CastOpInterface, OffsetSizeAndStrideOpInterface>(op))
    return "";
  if (op->hasTrait<OpTrait::Elementwise>() &&
      op->getOperands().back().getType().isIndex())
    return "";
  StringRef name = op->getName().getStringRef();
  for (auto [start, trait] : opClasses)
    if (name.starts_with(start))
      return trait;
  return name;
}

static StringRef classify(AffineExpr term) {
  auto binary = dyn_cast<AffineBinaryOpExpr>(term);
  if (!binary)
    return "";
  auto constant = dyn_cast<AffineConstantExpr>(binary.getRHS());
  switch (term.getKind()) {
  case AffineExprKind::Add:
    return constant ? "offset-map" : "window-map";
  case AffineExprKind::Mul:
    return constant && constant.getValue() < 0 ? "reversed-map" : "scaled-map";
  case AffineExprKind::Mod:
    return "mod-map";
  default:
    return "div-map";
  }
}

static void addStructuredTraits(linalg::LinalgOp op, Traits &traits) {
  for (AffineMap map : op.getIndexingMapsArray())
    for (AffineExpr result : map.getResults())
      result.walk([&](AffineExpr term) { traits.emplace(classify(term)); });
  for (auto [iterator, trips] :
       llvm::zip(op.getIteratorTypesArray(), op.getStaticLoopRanges()))
    if (iterator == utils::IteratorType::reduction && trips != 1)
      traits.insert("reduction");
}

static void addSliceTraits(OffsetSizeAndStrideOpInterface slice,
                           Traits &traits) {
  if (!llvm::all_of(slice.getMixedStrides(), isOneInteger))
    traits.insert("stride");
  // Each trip starts from the same tensor, which it must not change in place.
  auto insert = dyn_cast<tensor::InsertSliceOp>(*slice);
  auto loop = slice->getParentOfType<LoopLikeOpInterface>();
  if (insert && loop && loop.isDefinedOutsideOfLoop(insert.getDest()))
    traits.insert("insert-into-invariant");
}

bool tilefuzz::isInSlice(Value tensor) {
  while (auto result = dyn_cast<OpResult>(tensor)) {
    Operation *op = result.getOwner();
    if (isa<tensor::ExtractSliceOp>(op))
      return true;
    OpOperand *init = nullptr;
    if (auto writer = dyn_cast<DestinationStyleOpInterface>(op))
      init = writer.getTiedOpOperand(result);
    else if (auto loop = dyn_cast<scf::ForOp>(op))
      init = loop.getTiedLoopInit(result);
    else if (isa<tensor::CastOp, tensor::CollapseShapeOp,
                 tensor::ExpandShapeOp>(op))
      init = &op->getOpOperand(0);
    if (!init)
      break;
    tensor = init->get();
  }
  return false;
}

static void addTraits(Operation *op, Traits &traits) {
  traits.emplace(getOpClass(op));
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    addStructuredTraits(structured, traits);
  if (auto slice = dyn_cast<OffsetSizeAndStrideOpInterface>(op))
    addSliceTraits(slice, traits);
  if (auto transfer = dyn_cast<VectorTransferOpInterface>(op);
      transfer && transfer.getMask())
    traits.insert("mask");
  if (isa<func::ReturnOp>(op) && llvm::any_of(op->getOperands(), isInSlice))
    traits.insert("returned-slice");
  if (auto function = dyn_cast<func::FuncOp>(op))
    for (Type type : function.getArgumentTypes())
      if (auto buffer = dyn_cast<MemRefType>(type);
          buffer && !buffer.isLastDimUnitStride())
        traits.insert("stride");
}

Traits tilefuzz::getTraits(const Case &theCase, const Judgement &finding) {
  // The frames of a crash, or the name of an instruction, say all there is.
  if (!finding.symptom.frames.empty() || isModeViolation(finding.cause))
    return {};
  Traits traits;
  theCase.program.get().walk([&](Operation *op) { addTraits(op, traits); });
  for (Lengths lengths : theCase.machine.lengths)
    if (lengths.vl > lengths.svl)
      traits.insert("vl-above-svl");
  traits.erase("");
  // The verifier names the op and the rule that it breaks, but not its maps.
  if (finding.verdict == Verdict::InvalidIr)
    std::erase_if(traits,
                  [](StringRef trait) { return !trait.ends_with("-map"); });
  return traits;
}

std::string tilefuzz::completeSignature(llvm::StringRef bucket,
                                        const Traits &traits) {
  return bucket.str() + (traits.empty() ? "" : " | " + llvm::join(traits, " "));
}
