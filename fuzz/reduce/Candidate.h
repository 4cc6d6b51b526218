// A copy of a case, the edits that a reducer offers to make to it, and what
// those edits share.

#ifndef TILEFUZZ_FUZZ_REDUCE_CANDIDATE_H
#define TILEFUZZ_FUZZ_REDUCE_CANDIDATE_H

#include "oracle/judge/Judgement.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace tilefuzz {

/// At most one of a candidate's edits is ever made. It may leave a case that is
/// invalid or no smaller, which the search then rejects without a trial.
class Candidate : public Case {
public:
  Candidate(const Case &original, const Judgement &finding)
      : Case(original.clone()), finding(finding),
        function(program->lookupSymbol<mlir::func::FuncOp>(entry)) {}

  void offer(std::function<void()> edit) { edits.push_back(std::move(edit)); }
  /// Offers to remove all of `count` things, then each half, each quarter and
  /// so on, down to each one.
  void offerRuns(size_t count,
                 const std::function<void(size_t begin, size_t end)> &remove);
  size_t countEdits() const { return edits.size(); }
  /// Makes one edit, removes what that leaves unused, and mends the types that
  /// follow from others.
  void makeEdit(size_t index);

  /// Its shape and data are left to the oracle.
  mlir::Value addArgument(mlir::Type type);
  /// A value of `type` that needs no computing, for `user`: a constant or a new
  /// argument. Null if there can be none.
  mlir::Value makeStandIn(mlir::Operation *user, mlir::Type type);

  const Judgement &finding;
  mlir::func::FuncOp function;

private:
  std::vector<std::function<void()>> edits;
};

/// The ops in the functions of `program`, other than terminators and the
/// implied bodies of named ops. Users come before what they use, and an op
/// before those in its regions.
std::vector<mlir::Operation *> findEditableOps(mlir::ModuleOp program);

template <typename Op>
std::vector<Op> findEditable(const Candidate &candidate) {
  std::vector<Op> found;
  for (mlir::Operation *op : findEditableOps(*candidate.program))
    if (auto each = mlir::dyn_cast<Op>(op))
      found.push_back(each);
  return found;
}

/// A scalar or splat constant, at the top of the function around `user`.
mlir::Value makeConstant(mlir::Operation *user, mlir::Type type, int64_t value);

/// A few numbers from `least` up to below `number`, the smallest first.
std::vector<int64_t> getSmallerNumbers(int64_t number, int64_t least);

/// Edits that each lower one number in the array attribute `name` of `op`.
std::vector<std::function<void()>>
getSmallerArrays(mlir::Operation *op, llvm::StringRef name, int64_t least);

bool hasDynamicShape(mlir::Type type);

/// Whether the types differ at most in their sizes and layouts.
bool areAlike(mlir::Type first, mlir::Type second);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_REDUCE_CANDIDATE_H
