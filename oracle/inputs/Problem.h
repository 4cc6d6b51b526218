// What a function asks of its dynamic sizes and its integer scalars. This is a
// guide for choosing them, and may be incomplete: the interpreter has the last
// word.

#ifndef TILEFUZZ_ORACLE_INPUTS_PROBLEM_H
#define TILEFUZZ_ORACLE_INPUTS_PROBLEM_H

#include "oracle/case/Case.h"
#include "oracle/inputs/DataSets.h"
#include "oracle/inputs/Terms.h"

#include <memory>
#include <set>

namespace tilefuzz::sizing {

struct Variable {
  /// A scalar with several uses has the last of these that applies.
  enum class Role {
    /// A scalar that decides no size and no place.
    Data,
    /// An offset, a step, a divisor: best small.
    Offset,
    /// A trip count, a mask's bound, the size of a slice.
    Count,
    Flag,
    /// Of a dimension of an argument.
    Size,
  };
  Role role;
  unsigned argument;
  unsigned dimension;
  int64_t max;
};

/// Its terms are given by their numbers in the pool.
struct Constraint {
  enum class Kind { Equal, AtMost };
  /// A wish keeps the program lively; a need keeps it defined.
  enum class Strength { Wish, Need };
  Kind kind;
  Strength strength;
  unsigned lhs;
  unsigned rhs;
  /// It counts only where this is not 0.
  unsigned guard;

  auto operator<=>(const Constraint &) const = default;
};

struct Problem {
  TermPool terms;
  std::vector<Variable> variables;
  std::set<Constraint> constraints;
  /// For each loop that scalars alone can make empty, its upper bound less its
  /// lower bound.
  std::vector<unsigned> loopSpans;
  /// Products of dynamic sizes that the cost of a run grows with.
  std::set<unsigned> workloads;
  /// The values are to suit the shortest and the longest vectors alike, unless
  /// that cannot be.
  std::vector<int64_t> vscales{1, maxVscale};
};

std::unique_ptr<Problem> findProblem(mlir::func::FuncOp function,
                                     const Inputs &given,
                                     const LoopLimits &loopLimits);

} // namespace tilefuzz::sizing

#endif // TILEFUZZ_ORACLE_INPUTS_PROBLEM_H
