// Reducers of the entry function's signature, and of what stands beside it.

#include "fuzz/reduce/Reducers.h"

using namespace mlir;
using namespace tilefuzz;

void reducers::dropResults(Candidate &candidate) {
  func::FuncOp function = candidate.function;
  candidate.offerRuns(function.getNumResults(), [=](size_t begin,
                                                    size_t end) mutable {
    BitVector dropped(function.getNumResults());
    dropped.set(begin, end);
    if (succeeded(function.eraseResults(dropped)))
      function.walk([&](func::ReturnOp exit) { exit->eraseOperands(dropped); });
  });
}

/// The first tensor that is wrong needs none of the ops that pass it on.
void reducers::returnEarlierValues(Candidate &candidate) {
  for (Block &block : candidate.function.getBody()) {
    Operation *exit = &block.back();
    if (!isa<func::ReturnOp>(exit) || exit->getNumOperands() != 1)
      continue;
    for (Operation &op : block)
      for (Value result : op.getResults())
        if (isa<TensorType>(result.getType()))
          candidate.offer([=] { exit->setOperand(0, result); });
  }
}

static void eraseArguments(Candidate &candidate, ArrayRef<unsigned> numbers) {
  BitVector dropped(candidate.function.getNumArguments());
  for (unsigned number : numbers)
    dropped.set(number);
  if (failed(candidate.function.eraseArguments(dropped)))
    return;
  Inputs kept;
  for (auto &[number, input] : candidate.inputs)
    if (!dropped[number])
      kept[number - (llvm::lower_bound(numbers, number) - numbers.begin())] =
          std::move(input);
  candidate.inputs = std::move(kept);
}

void reducers::dropArguments(Candidate &candidate) {
  std::vector<unsigned> unused;
  for (BlockArgument argument : candidate.function.getArguments())
    if (argument.use_empty())
      unused.push_back(argument.getArgNumber());
  candidate.offerRuns(
      unused.size(), [&candidate, unused](size_t begin, size_t end) {
        eraseArguments(candidate, ArrayRef(unused).slice(begin, end - begin));
      });
}

void reducers::dropSymbols(Candidate &candidate) {
  std::vector<Operation *> unused;
  for (Operation &op : *candidate.program->getBody())
    if (&op != candidate.function && isa<SymbolOpInterface>(op) &&
        SymbolTable::symbolKnownUseEmpty(&op, *candidate.program))
      unused.push_back(&op);
  candidate.offerRuns(unused.size(), [unused](size_t begin, size_t end) {
    for (Operation *op : ArrayRef(unused).slice(begin, end - begin))
      op->erase();
  });
}
