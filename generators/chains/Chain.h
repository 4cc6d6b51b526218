// A chain of ops, each of which takes up the result of an earlier one. It
// supplies their other operands, from new arrays and from those it has seen.

#ifndef TILEFUZZ_GENERATORS_CHAINS_CHAIN_H
#define TILEFUZZ_GENERATORS_CHAINS_CHAIN_H

#include "generators/core/Table.h"
#include "generators/program/Structured.h"

namespace tilefuzz::generators {

constexpr unsigned maxRank = 3;

class Chain;
/// Adds an op, and returns the array with which the chain goes on.
using Link = Shaped (*)(Chain &);
using LinkRow = Row<Chain, Link>;

class Chain {
public:
  explicit Chain(Program &program);

  void append(Link link);
  /// Goes on from an earlier array, or from none.
  void branch();
  /// Whether `count` more structured ops fit in the chain.
  bool hasRoomFor(unsigned count) const;

  /// What the next op should take up. Absent at the start.
  const std::optional<Shaped> &getCurrent() const { return current; }
  /// Whether `takeCurrent` would go on from the current array, if there is one.
  bool offersRank(unsigned low, unsigned high) const;
  /// The current array, or else a new argument of such a rank.
  Shaped takeCurrent(unsigned low, unsigned high);
  /// The element type of the current array, or the one that the chain began in.
  mlir::Type getElementType() const;

  /// `array`, or else the result of an op that brings it within `limit`.
  Shaped narrowArray(const Shaped &array, Bound limit);
  /// An array to read, within `limit`.
  Shaped supplyInput(llvm::ArrayRef<Dim> dims, mlir::Type element, Bound limit);
  /// The result of a new op on new arguments, within `limit`.
  Shaped produce(llvm::ArrayRef<Dim> dims, mlir::Type element, Bound limit);
  /// An array to overwrite. No buffer that the op reads overlaps it.
  Shaped supplyOutput(llvm::ArrayRef<Dim> dims, mlir::Type element);
  /// The same, or else `input`, for an op that reads and writes in step.
  Shaped supplyOutputOrReuse(const Computation &computation,
                             mlir::Type element);
  /// An array to add to, within `limit`. No buffer that the op reads overlaps.
  Shaped supplyAccumulator(llvm::ArrayRef<Dim> dims, mlir::Type element,
                           Bound limit);

  using Filter = llvm::function_ref<bool(const Shaped &)>;
  /// One of the arrays so far that `filter` accepts, for the op to read.
  std::optional<Shaped> findReadable(Filter filter);
  /// The same, for the op to write.
  std::optional<Shaped> findWritable(Filter filter);

  Program &program;
  Choices &choices;

private:
  Shaped remember(const Shaped &array);
  Shaped hold(const Shaped &array);
  bool isWritable(const Shaped &array) const;
  std::optional<Shaped> find(Filter filter);
  std::optional<Shaped> findFitting(llvm::ArrayRef<Dim> dims,
                                    mlir::Type element, Filter filter);
  Shaped addArgument(llvm::ArrayRef<Dim> dims, mlir::Type element, Bound limit);
  Shaped disguise(const Shaped &array);

  mlir::Type firstType;
  std::optional<Shaped> current;
  /// Every array so far. All their elements are initialised.
  std::vector<Shaped> seen;
  /// The storages that the op under construction reads.
  llvm::SmallVector<unsigned> held;
};

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_CHAINS_CHAIN_H
