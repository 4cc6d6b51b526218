// Recognises the contractions that SME has an outer product for.

#include "passes/vectorize/Forms.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace tilefuzz;
using linalg::LinalgOp;
using Factor = OuterProductForm::Factor;

/// The multiplication in a body that yields `output + x * y`.
static Operation *findProduct(LinalgOp op) {
  Operation *sum =
      op.getBlock()->getTerminator()->getOperand(0).getDefiningOp();
  Value output = op.getRegionOutputArgs().front();
  if (!isa_and_nonnull<arith::AddFOp, arith::AddIOp>(sum) ||
      !llvm::is_contained(sum->getOperands(), output))
    return nullptr;
  Operation *product =
      sum->getOperand(sum->getOperand(0) == output).getDefiningOp();
  return isa_and_nonnull<arith::MulFOp, arith::MulIOp>(product) ? product
                                                                : nullptr;
}

/// Matches an input, or a conversion of one.
static std::optional<Factor> matchFactor(LinalgOp op, Value value) {
  Factor factor;
  if (Operation *conversion = value.getDefiningOp()) {
    if (conversion->getNumOperands() != 1 || !hasVectorForm(conversion))
      return std::nullopt;
    factor.conversion = conversion;
    value = conversion->getOperand(0);
  }
  auto argument = dyn_cast<BlockArgument>(value);
  if (!argument || argument.getOwner() != op.getBlock() ||
      !isVectorElement(argument.getType()))
    return std::nullopt;
  factor.input = &op->getOpOperand(argument.getArgNumber());
  if (!op.isDpsInput(factor.input) ||
      !op.getMatchingIndexingMap(factor.input).isProjectedPermutation())
    return std::nullopt;
  return factor;
}

/// How many products one instruction sums, or 0 if SME has none for the types.
static unsigned countWays(LinalgOp op, const Factor &x, const Factor &y) {
  Type sum = op.getRegionOutputArgs().front().getType();
  Type narrow = getElementTypeOrSelf(x.input->get());
  auto extends = [&](const Factor &factor) {
    return getElementTypeOrSelf(factor.input->get()) == narrow &&
           isa_and_nonnull<arith::ExtFOp, arith::ExtSIOp, arith::ExtUIOp>(
               factor.conversion);
  };
  bool widens = extends(x) && extends(y) && !getReductionLoops(op).empty();
  if (sum.isF32() || sum.isF64())
    return widens && sum.isF32() ? 2 : 1;
  bool fourWay = (sum.isInteger(32) && narrow.isInteger(8)) ||
                 (sum.isInteger(64) && narrow.isInteger(16));
  return widens && fourWay ? 4 : 0;
}

/// The tensors whose buffer `tensor` may get, or nothing if that is unknown or
/// would leave gaps in a row. A fresh buffer has no such tensor.
static std::optional<SmallVector<Value>> getBufferSources(Value tensor) {
  auto argument = dyn_cast<BlockArgument>(tensor);
  Operation *owner =
      argument ? argument.getOwner()->getParentOp() : tensor.getDefiningOp();
  if (argument && !argument.getOwner()->isEntryBlock())
    return std::nullopt;
  if (isa<FunctionOpInterface, tensor::EmptyOp, tensor::PadOp, tensor::ConcatOp,
          tensor::GenerateOp, bufferization::AllocTensorOp, arith::ConstantOp>(
          owner))
    return SmallVector<Value>();
  if (auto slice = dyn_cast<tensor::ExtractSliceOp>(owner)) {
    SmallVector<OpFoldResult> strides = slice.getMixedStrides();
    if (strides.empty() || !isOneInteger(strides.back()) ||
        slice.getDroppedDims().test(strides.size() - 1))
      return std::nullopt;
    return SmallVector<Value>{slice.getSource()};
  }
  if (auto loop = dyn_cast<scf::ForOp>(owner)) {
    unsigned position = argument ? argument.getArgNumber() - 1
                                 : cast<OpResult>(tensor).getResultNumber();
    return SmallVector<Value>{loop.getInitArgs()[position],
                              loop.getYieldedValues()[position]};
  }
  if (auto loop = dyn_cast<scf::ForallOp>(owner); loop && argument)
    return SmallVector<Value>{loop.getTiedOpOperand(argument)->get()};
  if (auto cast = dyn_cast<tensor::CastOp>(owner))
    return SmallVector<Value>{cast.getSource()};
  if (auto dps = dyn_cast<DestinationStyleOpInterface>(owner); dps && !argument)
    return SmallVector<Value>{
        dps.getTiedOpOperand(cast<OpResult>(tensor))->get()};
  return std::nullopt;
}

/// Whether `tensor` gets a unit inner stride, given identity layouts at
/// function boundaries.
static bool bufferizesContiguously(Value tensor) {
  llvm::SmallSetVector<Value, 8> reached;
  reached.insert(tensor);
  for (size_t next = 0; next < reached.size(); ++next) {
    std::optional<SmallVector<Value>> sources = getBufferSources(reached[next]);
    if (!sources)
      return false;
    reached.insert_range(*sources);
  }
  return true;
}

/// Finds the loops of the output's rows and columns, and the factor of each.
static bool assignLoops(LinalgOp op, OuterProductForm &form) {
  auto variesAlone = [&](const Factor &factor, const Factor &other,
                         unsigned loop) {
    return op.getMatchingIndexingMap(factor.input).isFunctionOfDim(loop) &&
           !op.getMatchingIndexingMap(other.input).isFunctionOfDim(loop);
  };
  SmallVector<unsigned> loops = getOutputLoops(op);
  if (loops.size() < 2)
    return false;
  unsigned columnLoop = loops.pop_back_val();
  if (variesAlone(form.rows, form.columns, columnLoop))
    std::swap(form.rows, form.columns);
  if (!variesAlone(form.columns, form.rows, columnLoop))
    return false;
  form.columns.loop = columnLoop;
  for (unsigned loop : llvm::reverse(loops)) {
    form.rows.loop = loop;
    if (variesAlone(form.rows, form.columns, loop))
      return true;
  }
  return false;
}

PlanOr<OuterProductForm>
tilefuzz::matchOuterProducts(LinalgOp op, const VectorizationOptions &options) {
  Operation *product = op.getNumDpsInits() == 1 ? findProduct(op) : nullptr;
  if (!product)
    return decline("the body is not a sum of products");
  std::optional<Factor> x = matchFactor(op, product->getOperand(0));
  std::optional<Factor> y = matchFactor(op, product->getOperand(1));
  if (!x || !y)
    return decline("a factor is not an input that the loops index directly");

  OuterProductForm form{*x, *y, countWays(op, *x, *y)};
  if (!assignLoops(op, form))
    return decline("the factors do not span the output's rows and columns");
  if (form.ways == 0)
    return decline("SME has no outer product for these types");
  // The stock lowering of tile loads and stores ignores the inner stride.
  OpOperand *output = op.getDpsInitOperand(0);
  if (!isContiguousAlong(op, output, form.columns.loop) ||
      (op.hasPureTensorSemantics() && !bufferizesContiguously(output->get())))
    return decline("the output's inner stride is not known to be 1");

  unsigned lanes =
      granuleBits / product->getResult(0).getType().getIntOrFloatBitWidth();
  form.rows.lanes = lanes * options.tileRows;
  form.columns.lanes = lanes * options.tileColumns;
  for (Factor *factor : {&form.rows, &form.columns}) {
    factor->lanes =
        limitLanes(factor->lanes, getElementTypeOrSelf(factor->input->get()),
                   options.scalable);
    factor->packed = !isContiguousAlong(op, factor->input, factor->loop);
  }
  return form;
}
