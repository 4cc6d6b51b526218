// Reducers of the entry function's signature, and of what stands beside it.

#include "fuzz/reduce/Reducers.h"

using namespace mlir;
using namespace tilefuzz;

void reducers::dropResults(Draft &draft) {
  func::FuncOp function = draft.function;
  draft.offerRuns(function.getNumResults(), [=](size_t begin,
                                                size_t end) mutable {
    BitVector dropped(function.getNumResults());
    dropped.set(begin, end);
    if (succeeded(function.eraseResults(dropped)))
      function.walk([&](func::ReturnOp exit) { exit->eraseOperands(dropped); });
  });
}

/// The first tensor that is wrong needs none of the ops that pass it on.
void reducers::returnEarlierValues(Draft &draft) {
  for (Block &block : draft.function.getBody()) {
    Operation *exit = &block.back();
    if (!isa<func::ReturnOp>(exit) || exit->getNumOperands() != 1)
      continue;
    for (Operation &op : block)
      for (Value result : op.getResults())
        if (isa<TensorType>(result.getType()))
          draft.offer([=] { exit->setOperand(0, result); });
  }
}

static void eraseArguments(Draft &draft, ArrayRef<unsigned> numbers) {
  BitVector dropped(draft.function.getNumArguments());
  for (unsigned number : numbers)
    dropped.set(number);
  if (failed(draft.function.eraseArguments(dropped)))
    return;
  Inputs kept;
  for (auto &[number, input] : draft.inputs)
    if (!dropped[number])
      kept[number - (llvm::lower_bound(numbers, number) - numbers.begin())] =
          std::move(input);
  draft.inputs = std::move(kept);
}

void reducers::dropArguments(Draft &draft) {
  std::vector<unsigned> unused;
  for (BlockArgument argument : draft.function.getArguments())
    if (argument.use_empty())
      unused.push_back(argument.getArgNumber());
  draft.offerRuns(unused.size(), [&draft, unused](size_t begin, size_t end) {
    eraseArguments(draft, ArrayRef(unused).slice(begin, end - begin));
  });
}

void reducers::dropSymbols(Draft &draft) {
  std::vector<Operation *> unused;
  for (Operation &op : *draft.program->getBody())
    if (&op != draft.function && isa<SymbolOpInterface>(op) &&
        SymbolTable::symbolKnownUseEmpty(&op, *draft.program))
      unused.push_back(&op);
  draft.offerRuns(unused.size(), [unused](size_t begin, size_t end) {
    for (Operation *op : ArrayRef(unused).slice(begin, end - begin))
      op->erase();
  });
}
