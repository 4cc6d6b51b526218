// What the generators for Arm share: scalable vectors and predicates, loops and
// branches, and calls between functions of different modes.

#ifndef TILEFUZZ_GENERATORS_ARM_ARMBUILDER_H
#define TILEFUZZ_GENERATORS_ARM_ARMBUILDER_H

#include "generators/core/Table.h"
#include "generators/program/Program.h"

namespace tilefuzz::generators {

/// A function's attributes, and what follows from them for its body.
struct ArmFunction {
  /// "arm_locally_streaming" and "arm_new_za", or the like, or empty.
  llvm::StringRef streaming;
  llvm::StringRef za;
  /// At run time. A streaming-compatible function is in its caller's mode.
  bool isStreaming = false;

  bool mustStream() const {
    return isStreaming && !streaming.ends_with("compatible");
  }
  bool mustNotStream() const { return streaming.empty(); }
  bool mayReadZa() const { return !za.empty() && za != "arm_preserves_za"; }
  bool mayWriteZa() const { return mayReadZa() && za != "arm_in_za"; }
};

class ArmBuilder {
public:
  using Values = llvm::SmallVector<mlir::Value>;

  explicit ArmBuilder(Program &program);
  virtual ~ArmBuilder() = default;

  /// Gives the kernel these modes, and fills it. If `mayLeaveOpen`, a kernel
  /// that calls nothing may leave them to the lowering.
  void buildKernel(ArmFunction modes, bool mayLeaveOpen);

  template <typename Op, typename... Args>
  Op create(Args &&...args) {
    return program.create<Op>(std::forward<Args>(args)...);
  }
  /// Builds an op by its name, such as that of an intrinsic.
  mlir::Operation *
  createNamed(const llvm::Twine &name, mlir::ValueRange operands,
              mlir::TypeRange results = {},
              llvm::ArrayRef<mlir::NamedAttribute> attributes = {});

  /// One of the few that this program has.
  mlir::Type chooseElement() { return choices.pick(elements); }
  /// How many elements 128 bits hold.
  static int64_t getLanes(mlir::Type element) {
    return 128 / element.getIntOrFloatBitWidth();
  }
  /// With `lanes` for each 128 bits; by default as many as fill them.
  static mlir::VectorType getScalable(mlir::Type element, int64_t lanes = 0) {
    return mlir::VectorType::get({lanes ? lanes : getLanes(element)}, element,
                                 true);
  }

  /// `lanes` times vscale.
  mlir::Value scale(int64_t lanes);
  /// From 0 to `most`, as a constant or an argument.
  mlir::Value chooseCount(int64_t most);
  /// Less than `lanes` times vscale.
  mlir::Value chooseLane(int64_t lanes);
  mlir::Value choosePredicate(int64_t lanes);
  mlir::Value getSplat(mlir::VectorType type, int64_t number);
  /// A scalar or a vector of rank 1, from the pool or from memory.
  mlir::Value get(mlir::Type type);
  /// Adds it to the pool. It is observed unless something else uses it.
  void put(mlir::Value value) { pool.push_back(value); }

  /// A buffer to read, with room for any vector.
  mlir::Value getSource(mlir::Type element);
  /// A matrix to read, with room for two tiles each way. Its rows overlap, so
  /// that it takes little memory.
  mlir::Value getSourceMatrix(mlir::Type element);
  /// An output buffer, and the index there of room for `count` elements.
  std::pair<mlir::Value, mlir::Value> getOutput(mlir::Type element,
                                                int64_t count);
  /// Whether the insertion point is in the kernel's own block.
  bool isAtTop() const { return depth == 0; }

  // These add an op, and `grow` its regions.
  void addLoop();
  void addBranch();
  void addCall();
  /// Arithmetic on scalars or vectors, whose values stay live for a while.
  void addArithmetic();
  bool mayNest() const { return depth < 3; }

  Program &program;
  Choices &choices;
  mlir::OpBuilder &builder;
  ArmFunction function;
  /// The tiles that the block may update. An op that does so takes one out.
  Values tiles;
  /// Those of the blocks around it, which it may only read.
  Values outerTiles;

protected:
  /// Adds the ops of one row of the generator's table.
  virtual void addOps() = 0;
  /// The ZA attribute of a function that the current one calls.
  virtual llvm::StringRef chooseCalleeZa() { return ""; }
  /// At the start and the end of each function's body.
  virtual void enterFunction() {}
  virtual void leaveFunction() {}
  virtual mlir::Value makeTile(mlir::Type) { return nullptr; }
  virtual void observeTile(mlir::Value) {}

private:
  void grow(unsigned most);
  void observe(mlir::Value value);
  /// Fills `block`, which owns `owned` of the tiles. Gives values of the types
  /// `yielded`, and observes all else that is left.
  Values fill(mlir::Block *block, Values owned, mlir::TypeRange yielded,
              bool isFunction = false);
  Values takeCarried();
  void putResults(mlir::ValueRange results);

  llvm::SmallVector<mlir::Type> elements;
  Values pool;
  /// The tile that took the place of each one that was updated. A region gives
  /// its tiles back in their places, since allocation cannot swap two.
  llvm::DenseMap<mlir::Value, mlir::Value> successors;
  llvm::DenseMap<mlir::Type, mlir::Value> sources;
  /// By element type: the last output, and how much of it is taken.
  llvm::DenseMap<mlir::Type, std::pair<mlir::Value, int64_t>> outputs;
  unsigned depth = 0;
  int rowsLeft = 18;
  bool hasCalls = false;
};

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_ARM_ARMBUILDER_H
