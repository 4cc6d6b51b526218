// Follows sizes and integer scalars through a function, to find its Problem.

#ifndef TILEFUZZ_ORACLE_INPUTS_TRACER_H
#define TILEFUZZ_ORACLE_INPUTS_TRACER_H

#include "oracle/inputs/Problem.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

namespace tilefuzz::sizing {

using Terms = llvm::SmallVector<Term, 4>;

class Tracer {
public:
  Tracer(Problem &problem, const LoopLimits &loopLimits)
      : problem(problem), loopLimits(loopLimits) {}

  void traceEntry(mlir::func::FuncOp function, const Inputs &given);

private:
  using Role = Variable::Role;
  using Strength = Constraint::Strength;

  /// What holds in the region that is being traced.
  struct Scope {
    Term guard = 1;
    /// How often it runs, counting dynamic trip counts only.
    Term repeats = 1;
    /// The induction variables of the structured op around it.
    Terms indices;
  };

  // Problem.cpp: values, constraints and arguments.
  Term get(mlir::OpFoldResult scalar);
  Terms getAll(llvm::ArrayRef<mlir::OpFoldResult> scalars);
  Terms getAll(mlir::ValueRange scalars);
  Terms getShape(mlir::Value shaped);
  /// Also needs `shape` to agree with the static sizes of `shaped`.
  void setShape(mlir::Value shaped, Terms shape);
  void forward(mlir::ValueRange from, mlir::ValueRange to);
  Terms apply(mlir::AffineMap map, llvm::ArrayRef<Term> operands);
  void add(Constraint::Kind kind, Strength strength, Term lhs, Term rhs);
  void needEqual(Term lhs, Term rhs);
  void needEqual(llvm::ArrayRef<Term> lhs, llvm::ArrayRef<Term> rhs);
  void needAtMost(Term lhs, Term rhs);
  void wishAtMost(Term lhs, Term rhs);
  /// Needs `count` elements from `offset` on to lie within `size`.
  void needWithin(Term offset, Term count, Term size);
  void giveRole(Term term, Role role);
  bool dependsOnScalarsAlone(Term term);
  void addWorkload(llvm::ArrayRef<Term> sizes);
  Term addVariable(Variable variable);
  void traceArgument(mlir::BlockArgument argument, const Input &input);
  void traceStrides(mlir::Value argument);

  // TraceControl.cpp: regions, calls and scalar arithmetic.
  void traceRegion(mlir::Region &region);
  void traceOp(mlir::Operation *op);
  Term traceScalar(mlir::Operation *op);
  Term traceArithmetic(mlir::Operation *op);
  Term enterLoop(Term lower, Term upper, Term step);
  void enterLoops(mlir::LoopLikeOpInterface loop);
  bool traceControl(mlir::Operation *op);
  void traceCall(mlir::func::CallOp call);

  // TraceShapes.cpp: tensors, memrefs and structured ops.
  void traceBytes(mlir::memref::ViewOp view);
  bool traceCreation(mlir::Operation *op);
  bool traceReshaping(mlir::Operation *op);
  void traceOther(mlir::Operation *op);
  void traceStructured(mlir::linalg::LinalgOp op);
  void limitLoops(llvm::ArrayRef<Term> sizes);
  template <typename Op>
  void tracePacking(Op op, mlir::Value plain, mlir::Value packed,
                    bool isPadded);

  // TraceAccesses.cpp: slices, loads, stores and masks.
  bool traceAccess(mlir::Operation *op);
  void traceSlice(mlir::OffsetSizeAndStrideOpInterface op, mlir::Value whole,
                  mlir::Value part, const llvm::SmallBitVector &dropped);
  void traceElement(mlir::Value shaped, llvm::ArrayRef<Term> indices,
                    llvm::ArrayRef<Term> lanes = {});
  void traceTransfer(mlir::VectorTransferOpInterface op);
  void traceMask(mlir::Value mask, Terms bounds);
  Terms getActiveLanes(mlir::VectorType type, mlir::Value mask);

  Problem &problem;
  const LoopLimits &loopLimits;
  llvm::DenseMap<mlir::Value, Term> scalars;
  llvm::DenseMap<mlir::Value, Terms> shapes;
  llvm::DenseMap<mlir::Value, Terms> maskBounds;
  Scope scope;
  llvm::SmallVector<mlir::Operation *> callers;
  unsigned tracedOps = 0;
};

} // namespace tilefuzz::sizing

#endif // TILEFUZZ_ORACLE_INPUTS_TRACER_H
