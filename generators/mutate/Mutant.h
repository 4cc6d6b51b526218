// A program that is being mutated, and what the mutations share. They go by
// traits, interfaces and types, so they also serve dialects that we never saw.

#ifndef TILEFUZZ_GENERATORS_MUTATE_MUTANT_H
#define TILEFUZZ_GENERATORS_MUTATE_MUTANT_H

#include "generators/core/Constants.h"
#include "generators/core/Registry.h"
#include "generators/mutate/Mutate.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace tilefuzz::mutations {

using mlir::OpBuilder;
using mlir::Operation;
using mlir::Type;
using mlir::Value;

class Mutant {
public:
  Mutant(Case &theCase, Choices &choices, DonorSupply supplyDonor);

  /// Null if there is none.
  template <typename Range>
  auto pickOrNull(const Range &items) {
    using Item = std::decay_t<decltype(*std::begin(items))>;
    return std::empty(items) ? Item() : choices.pick(items);
  }
  Operation *pickOp(llvm::function_ref<bool(Operation *)> fits);
  /// An operand of an op or of a terminator.
  mlir::OpOperand *pickUse(llvm::function_ref<bool(mlir::OpOperand &)> fits);
  /// A value that may be used at the insertion point.
  Value pickVisible(const OpBuilder &at, llvm::function_ref<bool(Value)> fits);

  /// Null if the type cannot be passed, or `at` is outside the entry function.
  Value addArgument(const OpBuilder &at, Type type);
  /// Null if the type has no constants.
  Value makeConstant(OpBuilder &at, Type type);
  /// A visible value other than `avoided`, a constant or a new argument. Null
  /// if there can be none.
  Value supply(OpBuilder &at, Type type, Value avoided = nullptr);
  /// Makes what `value` holds at the insertion point an output of the program.
  bool observe(OpBuilder &at, Value value);

  mlir::ModuleOp module;
  mlir::func::FuncOp function;
  mlir::Location loc;
  Choices &choices;
  DonorSupply supplyDonor;
};

/// The ops in the functions of `module`, terminators included, but not those in
/// a body that its op's name implies.
std::vector<Operation *> findOps(mlir::ModuleOp module);
bool isTerminator(Operation *op);
/// Whether only loops and conditions lie between `op` and its function, so that
/// ops with effects may stand beside it.
bool allowsEffectsBeside(Operation *op);
Value makeIndex(OpBuilder &at, int64_t number);

// Each mutation says whether it found something to change. What it leaves may
// be invalid.

// Uses.cpp
bool addUser(Mutant &mutant);
bool replaceOperand(Mutant &mutant);
bool swapOperands(Mutant &mutant);
bool repeatOp(Mutant &mutant);
bool moveOp(Mutant &mutant);
bool removeOp(Mutant &mutant);
bool replaceWithSibling(Mutant &mutant);
bool insertComputation(Mutant &mutant);
bool hideConstant(Mutant &mutant);

// Attributes.cpp
bool changeAttribute(Mutant &mutant);
bool toggleAttribute(Mutant &mutant);
bool changeConstant(Mutant &mutant);

// Sizes.cpp
bool changeSize(Mutant &mutant);
bool makeSizesEqual(Mutant &mutant);
bool makeSizeDynamic(Mutant &mutant);
bool passAsValue(Mutant &mutant);
/// Changes every size `from` of `module`, and the numbers that stand for it.
void replaceSize(mlir::ModuleOp module, int64_t from, int64_t to);

// ElementTypes.cpp
bool changeElementType(Mutant &mutant);
bool changeLayout(Mutant &mutant);
void replaceElementType(mlir::ModuleOp module, Type from, Type to);

// Memory.cpp
bool insertWrite(Mutant &mutant);
bool insertRead(Mutant &mutant);
bool useAlias(Mutant &mutant);

// Control.cpp
bool wrapInLoop(Mutant &mutant);
bool wrapInCondition(Mutant &mutant);
bool moveIntoCall(Mutant &mutant);
bool spliceDonor(Mutant &mutant);
/// Replaces `op` with a call of a new function that holds it.
mlir::func::FuncOp outline(Operation *op);

} // namespace tilefuzz::mutations

#endif // TILEFUZZ_GENERATORS_MUTATE_MUTANT_H
