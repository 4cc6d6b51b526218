// Traces the ops that make, reshape or compute on whole tensors and memrefs.

#include "oracle/inputs/Tracer.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace tilefuzz::sizing;

/// The product of each group of `shape`.
static Terms collapse(ArrayRef<Term> shape,
                      ArrayRef<ReassociationIndices> groups) {
  Terms collapsed(groups.size(), 1);
  for (auto [size, group] : llvm::zip_equal(collapsed, groups))
    for (int64_t dim : group)
      size = size * shape[dim];
  return collapsed;
}

void Tracer::traceBytes(memref::ViewOp view) {
  Type element = view.getType().getElementType();
  std::optional<ElementType> type = getElementType(element);
  if (!type || isa<VectorType>(element))
    return;
  Term shift = get(view.getByteShift());
  Term bytes = getByteSize(*type);
  needEqual(shift % bytes, 0);
  for (Term size : getShape(view))
    bytes = bytes * size;
  needWithin(shift, bytes, getShape(view.getSource()).front());
}

bool Tracer::traceCreation(Operation *op) {
  auto create = [&](ValueRange dynamicSizes) {
    Value result = op->getResult(0);
    shapes.erase(result);
    Terms shape = getShape(result);
    Terms sizes = getAll(dynamicSizes);
    for (Term &size : llvm::reverse(shape)) {
      if (size.isKnown() || sizes.empty())
        continue;
      size = sizes.pop_back_val();
      if (dependsOnScalarsAlone(size))
        giveRole(size, Role::Count);
      needAtMost(0, size);
      wishAtMost(1, size);
    }
    setShape(result, shape);
    return true;
  };
  return llvm::TypeSwitch<Operation *, bool>(op)
      .Case<tensor::EmptyOp, tensor::SplatOp, memref::AllocOp,
            memref::AllocaOp>(
          [&](auto creation) { return create(creation.getDynamicSizes()); })
      .Case([&](tensor::GenerateOp generate) {
        return create(generate.getDynamicExtents());
      })
      .Case([&](memref::ViewOp view) {
        create(view.getSizes());
        traceBytes(view);
        return true;
      })
      .Case([&](bufferization::AllocTensorOp alloc) {
        if (alloc.getCopy())
          forward(alloc.getCopy(), alloc.getResult());
        return alloc.getCopy() || create(alloc.getDynamicSizes());
      })
      .Default([](Operation *) { return false; });
}

template <typename Op>
void Tracer::tracePacking(Op op, Value plain, Value packed, bool isPadded) {
  Terms shape = getShape(plain);
  Terms tiles = getAll(op.getMixedTiles());
  for (auto [dim, tile] : llvm::zip_equal(op.getInnerDimsPos(), tiles)) {
    needAtMost(1, tile);
    if (!isPadded)
      needEqual(shape[dim] % tile, 0);
    shape[dim] = divideUp(shape[dim], tile);
  }
  if (!op.getOuterDimsPerm().empty())
    applyPermutationToVector(shape, op.getOuterDimsPerm());
  limitLoops(isa<linalg::PackOp>(*op) ? shape : getShape(packed));
  shape.append(tiles);
  needEqual(shape, getShape(packed));
  forward(op.getDest(), op->getResults());
}

bool Tracer::traceReshaping(Operation *op) {
  auto give = [&](const Terms &shape) {
    setShape(op->getResult(0), shape);
    return true;
  };
  return llvm::TypeSwitch<Operation *, bool>(op)
      .Case<tensor::CollapseShapeOp, memref::CollapseShapeOp>([&](auto fold) {
        return give(
            collapse(getShape(fold.getSrc()), fold.getReassociationIndices()));
      })
      .Case<tensor::ExpandShapeOp, memref::ExpandShapeOp>([&](auto expand) {
        Terms shape = getAll(expand.getMixedOutputShape());
        needEqual(collapse(shape, expand.getReassociationIndices()),
                  getShape(expand.getSrc()));
        return give(shape);
      })
      .Case([&](memref::TransposeOp transpose) {
        return give(
            apply(transpose.getPermutation(), getShape(transpose.getIn())));
      })
      .Case([&](memref::ReinterpretCastOp view) {
        return give(getAll(view.getMixedSizes()));
      })
      .Case([&](tensor::PadOp pad) {
        Terms shape = getShape(pad.getSource());
        for (auto [size, low, high] :
             llvm::zip_equal(shape, getAll(pad.getMixedLowPad()),
                             getAll(pad.getMixedHighPad()))) {
          needAtMost(0, least(low, high));
          size = size + low + high;
        }
        limitLoops(shape);
        return give(shape);
      })
      .Case([&](tensor::ConcatOp concat) {
        Terms shape = getShape(concat.getInputs()[0]);
        for (Value input : concat.getInputs().drop_front()) {
          Terms next = getShape(input);
          Term joined = shape[concat.getDim()] + next[concat.getDim()];
          shape[concat.getDim()] = next[concat.getDim()] = joined;
          needEqual(shape, next);
        }
        return give(shape);
      })
      .Case([&](linalg::PackOp pack) {
        tracePacking(pack, pack.getSource(), pack.getDest(),
                     pack.getPaddingValue() != nullptr);
        return true;
      })
      .Case([&](linalg::UnPackOp unpack) {
        tracePacking(unpack, unpack.getDest(), unpack.getSource(),
                     /*isPadded=*/true);
        return true;
      })
      .Default([](Operation *) { return false; });
}

void Tracer::traceOther(Operation *op) {
  if (auto destinations = dyn_cast<DestinationStyleOpInterface>(op))
    forward(destinations.getDpsInits(), op->getResults());
  if (!op->hasTrait<OpTrait::Elementwise>() &&
      !op->hasTrait<OpTrait::SameOperandsAndResultShape>() &&
      !isa<tensor::CastOp, tensor::BitcastOp, memref::CastOp, memref::CopyOp,
           memref::AssumeAlignmentOp, bufferization::ToBufferOp,
           bufferization::ToTensorOp, bufferization::CloneOp,
           bufferization::MaterializeInDestinationOp, linalg::SoftmaxOp>(op))
    return;
  Terms shape;
  for (Value operand : op->getOperands()) {
    if (shape.empty())
      shape = getShape(operand);
    needEqual(shape, getShape(operand));
  }
  for (Value result : op->getResults())
    setShape(result, shape);
}

void Tracer::limitLoops(ArrayRef<Term> sizes) {
  for (ArrayRef<int64_t> limits : loopLimits.bounds)
    if (limits.size() == sizes.size())
      for (auto [size, limit] : llvm::zip_equal(sizes, limits))
        needAtMost(size, limit);
}

void Tracer::traceStructured(linalg::LinalgOp op) {
  SmallVector<std::pair<AffineExpr, Term>> accesses;
  for (OpOperand &operand : op->getOpOperands())
    for (auto [index, size] :
         llvm::zip(op.getMatchingIndexingMap(&operand).getResults(),
                   getShape(operand.get())))
      accesses.emplace_back(index, size);

  Terms sizes(op.getNumLoops());
  for (auto [index, size] : accesses) {
    auto loop = dyn_cast<AffineDimExpr>(index);
    if (!loop)
      continue;
    Term &loopSize = sizes[loop.getPosition()];
    if (!loopSize.isKnown())
      loopSize = size;
    needEqual(loopSize, size);
  }
  limitLoops(sizes);
  addWorkload(sizes);

  llvm::SaveAndRestore outer(scope);
  Terms lasts =
      llvm::map_to_vector<4>(sizes, [](Term size) { return size - 1; });
  TermPool &terms = problem.terms;
  unsigned zero = terms.getNumber(0);
  scope.indices = llvm::map_to_vector<4>(lasts, [&](Term last) {
    if (!last.isKnown())
      return last;
    return Term(terms,
                terms.intern(Operator::Induction, zero, terms.getNumber(last)));
  });
  for (auto [index, size] : accesses) {
    if (isa<AffineDimExpr>(index))
      continue;
    auto map = AffineMap::get(sizes.size(), 0, index);
    needWithin(apply(map, scope.indices)[0], 1, size);
    // A convolution's input is usually just as large as it has to be.
    if (!isa<AffineConstantExpr>(index))
      wishAtMost(size, greatest(apply(map, lasts)[0],
                                apply(map, Terms(sizes.size(), 0))[0]) +
                           1);
  }
  for (OpOperand *input : op.getDpsInputOperands())
    if (Term scalar = get(input->get());
        op.getBlock()->getNumArguments() > input->getOperandNumber())
      scalars[op.getMatchingBlockArgument(input)] = scalar;
  traceRegion(op->getRegion(0));
  forward(op.getDpsInits(), op->getResults());
}
