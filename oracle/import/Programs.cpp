#include "oracle/import/Programs.h"

#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace tilefuzz;

std::vector<func::FuncOp> tilefuzz::findFunctions(ModuleOp module) {
  std::vector<func::FuncOp> functions;
  for (Operation &op : *module.getBody()) {
    if (auto nested = dyn_cast<ModuleOp>(op))
      llvm::append_range(functions, findFunctions(nested));
    else if (auto function = dyn_cast<func::FuncOp>(op);
             function && !function.isExternal())
      functions.push_back(function);
  }
  return functions;
}

/// `SymbolTable::getSymbolUses` would give up at an unregistered op.
static void addUsedSymbols(llvm::SetVector<Operation *> &used,
                           const SymbolTable &table) {
  for (size_t index = 0; index < used.size(); ++index)
    used[index]->walk([&](Operation *op) {
      op->getAttrDictionary().walk([&](SymbolRefAttr reference) {
        if (Operation *symbol = table.lookup(reference.getRootReference()))
          used.insert(symbol);
      });
    });
}

OwningOpRef<ModuleOp> tilefuzz::extractProgram(Operation *entry,
                                               ArrayRef<func::FuncOp> others,
                                               SymbolTableCollection &symbols) {
  Operation *parent = entry->getParentOp();
  llvm::SetVector<Operation *> used;
  used.insert(entry);
  for (func::FuncOp other : others)
    if (other->getParentOp() == parent)
      used.insert(other);
  addUsedSymbols(used, symbols.getSymbolTable(parent));
  SmallVector<Operation *> ops = used.takeVector();
  llvm::sort(ops,
             [](Operation *a, Operation *b) { return a->isBeforeInBlock(b); });

  OwningOpRef<ModuleOp> program = ModuleOp::create(parent->getLoc());
  (*program)->setDiscardableAttrs(parent->getDiscardableAttrDictionary());
  for (Operation *op : ops) {
    Operation *copy = op->clone();
    if (op == entry)
      SymbolTable::setSymbolVisibility(copy, SymbolTable::Visibility::Public);
    program->push_back(copy);
  }
  return program;
}
