// Builds a program op by op from a pool of values. A row of a table says how to
// make some ops, and takes their operands from the pool, which favours its
// latest values. What comes out may be undefined, so the caller has to check.

#ifndef TILEFUZZ_GENERATORS_POOL_POOL_H
#define TILEFUZZ_GENERATORS_POOL_POOL_H

#include "generators/core/Table.h"
#include "generators/program/Program.h"

namespace tilefuzz::generators {

using Shape = llvm::SmallVector<int64_t>;
using Values = llvm::SmallVector<mlir::Value>;

class Pool;

struct OpRow {
  /// The ops that it may make, with spaces between them. A name that ends in
  /// `*` stands for all that start so.
  llvm::StringLiteral names;
  unsigned weight;
  void (*add)(Pool &);
  /// It can make vectors of a scalable size.
  bool scales = false;

  bool makes(llvm::StringRef name) const;
};

/// A table, and how much of a program is to come from it.
struct RowGroup {
  llvm::ArrayRef<OpRow> rows;
  unsigned weight;
};

class Pool {
public:
  /// Rows that make an op of `focus` are favoured.
  Pool(Program &program, llvm::ArrayRef<RowGroup> groups,
       llvm::ArrayRef<std::string> focus);

  /// Adds the ops of some rows, at least one, at the insertion point.
  void grow(unsigned most);
  /// Returns or stores what nothing has used, and frees the buffers.
  void finish();
  /// Runs `fill` at the end of `block`, before its terminator. The pool has the
  /// block's arguments meanwhile, and forgets what `fill` has added.
  void inside(mlir::Block *block, llvm::function_ref<void()> fill);

  /// Builds an op, and puts its results into the pool.
  template <typename Op, typename... Args>
  Op add(Args &&...args) {
    Op op = program.create<Op>(std::forward<Args>(args)...);
    llvm::append_range(values, op->getResults());
    return op;
  }
  void put(mlir::Value value) { values.push_back(value); }
  /// One of `names`; mostly one that is in focus, if there is any.
  llvm::StringRef chooseName(llvm::ArrayRef<llvm::StringRef> names);
  /// Whether to make the op `name`: more often if it is in focus.
  bool wants(llvm::StringRef name, unsigned percent);

  mlir::Type chooseElement();
  int64_t chooseSize();
  Shape chooseShape(unsigned lowestRank, unsigned highestRank);

  /// Null if there is none, and now and then though there is.
  mlir::Value find(llvm::function_ref<bool(mlir::Value)> fits);
  /// A value from the pool, or a new one.
  mlir::Value get(mlir::Type type);
  /// A constant, an argument or a buffer that no op has used.
  mlir::Value makeNew(mlir::Type type);
  mlir::Value makeConstant(mlir::Type type);
  mlir::Value getIndexBelow(int64_t bound);
  /// Of an element of an array of this shape.
  Values getIndices(llvm::ArrayRef<int64_t> shape);
  /// Notes that `index` is not negative, and less than `bound`.
  void noteRange(mlir::Value index, int64_t bound) { ranges[index] = bound; }

  /// A tensor or memref of a static shape, with a rank in this range.
  mlir::Value getTensor(unsigned lowestRank = 1, unsigned highestRank = 3);
  mlir::Value getBuffer(unsigned lowestRank = 1, unsigned highestRank = 3);
  /// An argument of `type`, whose sizes at run time are `shape`.
  mlir::Value addArray(mlir::ShapedType type, llvm::ArrayRef<int64_t> shape);
  /// The buffer is freed at the end of its block, unless nothing is.
  void noteAllocation(mlir::Value buffer) { allocations.push_back(buffer); }
  /// Has `op` moved into a function of its own, if it is in no other op.
  void outlineLater(mlir::Operation *op);

  Program &program;
  Choices &choices;
  mlir::OpBuilder &builder;
  mlir::Type floatType;
  mlir::Type integerType;
  /// The last dimension of most vectors is scalable.
  bool isScalable = false;
  /// How many regions lie around the insertion point.
  unsigned depth = 0;

private:
  mlir::Value addBufferFor(mlir::VectorType type);
  mlir::Value makeVector(mlir::VectorType type);
  void observe(mlir::Value value);
  void freeFrom(size_t first);

  llvm::ArrayRef<RowGroup> groups;
  llvm::ArrayRef<std::string> focus;
  unsigned percentFloats = 0;
  Shape sizes;
  Values values;
  Values allocations;
  llvm::DenseMap<mlir::Value, int64_t> ranges;
  llvm::SetVector<mlir::Operation *> outlined;
  /// What is left of the rows that one program may have.
  int rowsLeft = 24;
};

inline llvm::ArrayRef<int64_t> getShape(mlir::Value value) {
  return mlir::cast<mlir::ShapedType>(value.getType()).getShape();
}

/// `type` with another element type, if it has elements, and else that.
mlir::Type withElement(mlir::Type type, mlir::Type element);
Shape choosePermutation(Choices &choices, size_t rank);

// The tables, each in the file of its name.
llvm::ArrayRef<OpRow> getArithmeticRows();
llvm::ArrayRef<OpRow> getControlRows();
llvm::ArrayRef<OpRow> getAffineRows();
llvm::ArrayRef<OpRow> getVectorRows();
llvm::ArrayRef<OpRow> getVectorMemoryRows();
llvm::ArrayRef<OpRow> getBufferRows();
llvm::ArrayRef<OpRow> getTensorRows();
llvm::ArrayRef<OpRow> getLinalgRows();

/// Some arithmetic on `operands`, all of one type. It has no effects.
mlir::Value combine(Pool &pool, mlir::ValueRange operands);
/// A vector from the pool or a new one. Only `mayScale` lets it be scalable.
mlir::Value getVector(Pool &pool, unsigned lowestRank, unsigned highestRank,
                      bool mayScale = true);
mlir::VectorType chooseVectorType(Pool &pool, unsigned lowestRank,
                                  unsigned highestRank, bool mayScale = true);
/// A mask for vectors of `type`.
mlir::Value getMask(Pool &pool, mlir::VectorType type);
/// Puts the last op that was built into a `vector.mask`, and gives that.
mlir::Operation *maskOp(Pool &pool, mlir::Operation *op, mlir::Value mask);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_POOL_POOL_H
