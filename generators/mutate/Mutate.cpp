#include "generators/mutate/Mutate.h"

#include "generators/mutate/Mutant.h"
#include "generators/mutate/Retype.h"
#include "oracle/case/Context.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;
using namespace tilefuzz;
using namespace tilefuzz::mutations;

namespace {
struct MutationRow {
  StringLiteral name;
  unsigned weight;
  bool (*apply)(Mutant &);
};
} // namespace

static constexpr MutationRow mutationRows[] = {
    {"change-attribute", 16, changeAttribute},
    {"toggle-attribute", 2, toggleAttribute},
    {"change-constant", 8, changeConstant},
    {"hide-constant", 3, hideConstant},
    {"pass-as-value", 2, passAsValue},
    {"change-size", 8, changeSize},
    {"equal-sizes", 4, makeSizesEqual},
    {"dynamic-size", 5, makeSizeDynamic},
    {"change-type", 6, changeElementType},
    {"change-layout", 3, changeLayout},
    {"add-user", 6, addUser},
    {"replace-operand", 7, replaceOperand},
    {"swap-operands", 3, swapOperands},
    {"repeat-op", 3, repeatOp},
    {"move-op", 3, moveOp},
    {"remove-op", 2, removeOp},
    {"sibling-op", 6, replaceWithSibling},
    {"insert-computation", 4, insertComputation},
    {"insert-write", 8, insertWrite},
    {"insert-read", 3, insertRead},
    {"use-alias", 4, useAlias},
    {"wrap-in-loop", 4, wrapInLoop},
    {"wrap-in-condition", 3, wrapInCondition},
    {"move-into-call", 1, moveIntoCall},
    {"splice", 3, spliceDonor},
};

std::vector<StringRef> tilefuzz::getMutationNames() {
  std::vector<StringRef> names;
  for (const MutationRow &row : mutationRows)
    names.push_back(row.name);
  return names;
}

/// Parallel iterations must not depend on each other. The interpreter runs a
/// structured op's in order, so it would not see that they do.
static bool hasDependentIterations(linalg::LinalgOp op) {
  SmallVector<unsigned> parallel;
  op.getParallelDims(parallel);
  for (OpOperand &init : op.getDpsInitsMutable()) {
    AffineMap map = op.getMatchingIndexingMap(&init);
    for (unsigned loop : parallel)
      if (!map.getResultPosition(getAffineDimExpr(loop, op.getContext())))
        return true;
    for (OpOperand &other : op->getOpOperands())
      if (&other != &init && other.get() == init.get() &&
          isa<MemRefType>(init.get().getType()) &&
          (op.getMatchingIndexingMap(&other) != map || op.isDpsInit(&other) ||
           op.getNumReductionLoops() > 0))
        return true;
  }
  return false;
}

/// Promises that neither a verifier nor the interpreter holds a program to.
static unsigned countBrokenPromises(ModuleOp module) {
  unsigned broken = 0;
  module.walk(
      [&](linalg::LinalgOp op) { broken += hasDependentIterations(op); });
  // With a stride of zero, so do those that write through a view.
  module.walk([&](OffsetSizeAndStrideOpInterface op) {
    broken += !isa<tensor::ExtractSliceOp>(op) &&
              llvm::any_of(op.getMixedStrides(), isZeroInteger);
  });
  return broken;
}

/// Makes the rest of the case follow its program, which had the arguments
/// `before`, and says whether the program verifies.
static bool mendCase(Case &theCase, ArrayRef<Type> before) {
  ModuleOp module = *theCase.program;
  inferAllTypes(module);
  auto function = module.lookupSymbol<func::FuncOp>(theCase.entry);
  std::erase_if(theCase.inputs, [&](const auto &input) {
    return input.first >= before.size() ||
           function.getArgument(input.first).getType() != before[input.first];
  });
  return succeeded(verify(module));
}

std::optional<StringRef> tilefuzz::mutateProgram(Case &theCase,
                                                 Choices &choices,
                                                 DonorSupply supplyDonor) {
  ErrorCollector quiet(*theCase.program->getContext());
  Mutant mutant(theCase, choices, supplyDonor);
  ArrayRef<Type> before = mutant.function.getArgumentTypes();
  unsigned broken = countBrokenPromises(mutant.module);
  const MutationRow &row = mutationRows[choices.weighted(llvm::map_to_vector(
      mutationRows, [](const MutationRow &each) { return each.weight; }))];
  if (!row.apply(mutant))
    return std::nullopt;
  // Most permutations and exchanges fit only where the sizes are equal.
  bool verifies = mendCase(theCase, before) ||
                  (choices.chance(50) && makeSizesEqual(mutant) &&
                   mendCase(theCase, before));
  if (!verifies || countBrokenPromises(mutant.module) > broken)
    return std::nullopt;
  return row.name;
}

bool tilefuzz::shrinkSizes(Case &theCase) {
  constexpr int64_t largestKept = 16;
  constexpr int64_t gap = 8;
  ModuleOp module = *theCase.program;
  ErrorCollector quiet(*module.getContext());
  ArrayRef<Type> before =
      module.lookupSymbol<func::FuncOp>(theCase.entry).getArgumentTypes();
  bool changed = false;
  int64_t next = largestKept;
  for (int64_t size : findSizes(module)) {
    if (size <= largestKept)
      continue;
    next = std::min(size, next + gap);
    changed |= next != size;
    replaceSize(module, size, next);
  }
  return changed && mendCase(theCase, before);
}

void tilefuzz::hideSizes(Case &theCase, Choices &choices) {
  Mutant mutant(theCase, choices, nullptr);
  ArrayRef<Type> before = mutant.function.getArgumentTypes();
  makeSizeDynamic(mutant);
  inferResultTypes(mutant.module);
  for (auto &[number, input] : theCase.inputs)
    if (mutant.function.getArgument(number).getType() != before[number] &&
        !input.shape)
      input.shape = cast<ShapedType>(before[number]).getShape().vec();
}
