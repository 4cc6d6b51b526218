// Builds linalg ops, on tensors or on buffers alike. Each function returns the
// array that holds the op's result.

#ifndef TILEFUZZ_GENERATORS_PROGRAM_STRUCTURED_H
#define TILEFUZZ_GENERATORS_PROGRAM_STRUCTURED_H

#include "generators/program/Program.h"

#include "mlir/Dialect/Utils/StructuredOpsUtils.h"

namespace tilefuzz::generators {

/// For each dimension of an operand, the loop that indexes it.
using Indexing = llvm::SmallVector<unsigned, 4>;

Indexing getIdentity(unsigned rank);
Dims selectDims(llvm::ArrayRef<Dim> loops, llvm::ArrayRef<unsigned> indexing);

struct Operand {
  Shaped array;
  Indexing indexing;
  /// For an input that no `indexing` describes.
  mlir::AffineMap map = {};
};

/// An iteration space with its operands. The loops that do not index `init` are
/// reductions.
struct Computation {
  Dims loops;
  llvm::SmallVector<Operand, 3> inputs;
  Operand init;

  /// Every operand is indexed by all the loops, in order.
  static Computation elementwise(llvm::ArrayRef<Shaped> inputs,
                                 const Shaped &init);

  bool isReduction(unsigned loop) const {
    return !llvm::is_contained(init.indexing, loop);
  }
  /// How many iterations meet in one element of `init`.
  int64_t countTerms() const;
  llvm::SmallVector<mlir::Value> getInputValues() const;
  llvm::SmallVector<mlir::AffineMap> getMaps() const;
  llvm::SmallVector<mlir::utils::IteratorType> getIterators() const;
  /// None on buffers.
  llvm::SmallVector<mlir::Type> getResultTypes() const;
};

/// Gives the new value of an element, with the bound of its last value.
using Body =
    llvm::function_ref<Scalar(llvm::ArrayRef<Scalar> inputs, Scalar init)>;

/// Fills the region of a linalg op that is being built.
Bound buildBody(Program &program, const Computation &computation,
                mlir::OpBuilder &inside, mlir::ValueRange arguments, Body body);
/// To be called with every linalg op, once it is built.
Shaped noteOp(Program &program, mlir::Operation *op,
              const Computation &computation, Bound bound);

Shaped buildGeneric(Program &program, const Computation &computation,
                    Body body);
/// The same with a `second` result, which the same loops index in any order.
using PairBody = llvm::function_ref<std::pair<Scalar, Scalar>(
    llvm::ArrayRef<Scalar> inputs, Scalar init, Scalar secondInit)>;
std::pair<Shaped, Shaped> buildGenericPair(Program &program,
                                           const Computation &computation,
                                           const Operand &second,
                                           PairBody body);
Shaped buildFill(Program &program, Scalar value, const Shaped &init);
/// `init` becomes minus `input`, or the sum of `inputs`.
Shaped buildNegation(Program &program, const Shaped &input, const Shaped &init);
Shaped buildSum(Program &program, llvm::ArrayRef<Shaped> inputs,
                const Shaped &init);

enum class Extension { Signed, Unsigned };
/// A matmul over loops (m, n, k), or a batch_matmul over (b, m, n, k). The
/// caller sees to it that the sums are exact.
Shaped buildMatmul(Program &program, const Computation &computation,
                   Extension extension = Extension::Signed);
/// The bound that adding up the products of two inputs leaves in `init`.
Bound getContractionBound(const Program &program,
                          const Computation &computation);
/// The type in which SME adds up products of `type`, or else `type`.
mlir::Type getOuterProductType(mlir::Type type);

} // namespace tilefuzz::generators

#endif // TILEFUZZ_GENERATORS_PROGRAM_STRUCTURED_H
