// A program under construction: its function, its arguments with their data,
// and a bound on the contents of every array.
//
// C++ leaves open the order in which a call's arguments are evaluated. So that
// a seed means one case, no call may have two arguments that choose or build.
// Constants are exempt: they are put in order at the end.

#ifndef TILEFUZZ_GENERATORS_PROGRAM_PROGRAM_H
#define TILEFUZZ_GENERATORS_PROGRAM_PROGRAM_H

#include "generators/program/Features.h"
#include "generators/program/Numbers.h"
#include "oracle/case/Case.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/TypeUtilities.h"

namespace tilefuzz::generators {

struct Dim {
  /// At run time. Where it varies between iterations, an upper bound.
  int64_t size = 1;
  /// Whether types hide the size.
  bool dynamic = false;
  /// What computes a dynamic size; null if it comes from the arguments.
  mlir::Value extent;

  /// The extent stood for the old size, so it goes too.
  void resize(int64_t newSize) { *this = {newSize, dynamic}; }
};
using Dims = llvm::SmallVector<Dim, 4>;

llvm::SmallVector<int64_t> getSizes(llvm::ArrayRef<Dim> dims);
/// The sizes as a type has them.
llvm::SmallVector<int64_t> getTypeShape(llvm::ArrayRef<Dim> dims);
int64_t countElements(llvm::ArrayRef<Dim> dims);

/// A tensor or a memref.
struct Shaped {
  mlir::Value value;
  Dims dims;
  /// Views share the storage of what they view.
  unsigned storage = 0;

  mlir::Type getElementType() const {
    return mlir::getElementTypeOrSelf(value);
  }
  unsigned getRank() const { return dims.size(); }
};

/// A scalar or a vector.
struct Scalar {
  mlir::Value value;
  Bound bound = 0;

  mlir::Type getType() const { return value.getType(); }
};

/// A structured op outside every loop, which a schedule may tile.
struct TopLevelOp {
  mlir::Operation *op;
  llvm::SmallVector<int64_t> loopSizes;
};

class Program {
public:
  Program(mlir::MLIRContext &context, Choices &choices, Features features);

  bool has(Feature feature) const { return features.has(feature); }
  bool isOnBuffers() const { return has(Feature::Buffers); }

  template <typename Op, typename... Args>
  Op create(Args &&...args) {
    return Op::create(builder, loc, std::forward<Args>(args)...);
  }
  /// A scalar, or a vector with `value` in every lane.
  mlir::Value getConstant(mlir::Type type, int64_t value);
  mlir::Value getIndex(int64_t value);
  mlir::Value materialize(mlir::OpFoldResult index);

  Dim chooseDim(int64_t limit);
  Dims chooseDims(unsigned rank, int64_t elementLimit);
  mlir::OpFoldResult getExtent(const Dim &dim);
  /// The most elements that an array should have.
  int64_t getElementLimit() const;
  /// The most iterations that the next op should have.
  int64_t getPointLimit() const { return pointLimit; }

  /// An argument whose data are within `limit`.
  Shaped addArgument(llvm::ArrayRef<Dim> dims, mlir::Type element, Bound limit,
                     mlir::MemRefLayoutAttrInterface layout = {});
  Scalar addScalarArgument(mlir::Type type, Bound limit);
  /// An argument of any type, with these sizes at run time. It is not tracked.
  mlir::Value addValueArgument(mlir::Type type, llvm::ArrayRef<int64_t> shape);
  /// An argument that is `value` at run time, which no pass can know.
  mlir::Value addOpaque(mlir::Type type, int64_t value);
  /// `value`, as a constant or, `percent` times in a hundred, as an argument.
  mlir::OpFoldResult chooseIndexForm(int64_t value, unsigned percent);

  /// An uninitialised array, of which the next op must write every element.
  /// Inside a loop, the caller frees it.
  Shaped createEmpty(llvm::ArrayRef<Dim> dims, mlir::Type element);
  /// Starts to track an array that shares its storage with no other.
  Shaped track(mlir::Value value, llvm::ArrayRef<Dim> dims, Bound bound);

  Bound getBound(const Shaped &array) const {
    return storages[array.storage].bound;
  }
  /// For values that grow from one iteration of a loop to the next.
  void raiseBound(const Shaped &array, Bound bound);
  /// The array of which `array` is a view, or itself.
  Shaped getWhole(const Shaped &array) const {
    return storages[array.storage].whole;
  }
  /// A buffer that is never read after its last write becomes an output.
  void noteRead(const Shaped &array) { storages[array.storage].unread = false; }
  /// The caller frees `buffer`, and sees to it that its contents are observed.
  void noteFreed(const Shaped &buffer) {
    storages[buffer.storage].written = false;
  }
  /// Notes that `op` leaves `destination` within `bound`. Returns the array
  /// that holds the new contents: the op's result, or the same buffer.
  Shaped noteWrite(mlir::Operation *op, const Shaped &destination, Bound bound,
                   unsigned resultNumber = 0);
  /// Notes a tensor that has no destination.
  Shaped noteResult(mlir::Value tensor, llvm::ArrayRef<Dim> dims, Bound bound);
  void noteStructuredOp(mlir::Operation *op, llvm::ArrayRef<Dim> loops);
  llvm::ArrayRef<TopLevelOp> getTopLevelOps() const { return topLevelOps; }

  /// For a generator that does not track its arrays: adds to the results, and
  /// then ends the function early, so that ops may be moved out of it.
  void addResult(mlir::Value value) { results.push_back(value); }
  void addReturn();
  /// Makes every unused result observable, and frees the other buffers.
  Case finish();

  Choices &choices;
  mlir::OpBuilder builder;
  mlir::Location loc;

private:
  struct Storage {
    Shaped whole;
    Bound bound = 0;
    bool written = false;
    bool unread = false;
  };

  mlir::Block &getBody() { return function.front(); }
  mlir::Type getArrayType(llvm::ArrayRef<Dim> dims, mlir::Type element,
                          mlir::MemRefLayoutAttrInterface layout = {}) const;
  mlir::Value addInput(mlir::Type type, Input input);
  std::vector<Number> chooseData(mlir::Type element, Bound bound,
                                 llvm::ArrayRef<int64_t> shape);
  int64_t chooseNewSize(int64_t limit);
  mlir::Value findExtent(int64_t size);
  void finishBuffer(const Storage &storage);

  Features features;
  mlir::OwningOpRef<mlir::ModuleOp> module;
  mlir::func::FuncOp function;
  /// Stands between the sizes and early allocations and the rest.
  mlir::Operation *prologueEnd = nullptr;
  Inputs inputs;
  llvm::SmallVector<mlir::Value> results;
  bool hasReturn = false;
  std::vector<Storage> storages;
  std::vector<TopLevelOp> topLevelOps;
  llvm::DenseMap<mlir::Attribute, mlir::Value> constants;
  /// By size at run time.
  llvm::DenseMap<int64_t, mlir::Value> extents;
  Dims chosenDims;
  int64_t pointLimit = 0;
};

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_PROGRAM_PROGRAM_H
