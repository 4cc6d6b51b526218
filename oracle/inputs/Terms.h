// Integer arithmetic on the sizes and scalars that are still to be chosen.

#ifndef TILEFUZZ_ORACLE_INPUTS_TERMS_H
#define TILEFUZZ_ORACLE_INPUTS_TERMS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallBitVector.h"

#include <map>
#include <optional>
#include <tuple>
#include <vector>

namespace tilefuzz::sizing {

enum class Operator {
  Constant,
  Variable,
  VScale,
  /// 1, unless the numbered loop is being made empty.
  LoopRuns,
  /// Its operands are its first and its last value.
  Induction,
  Add,
  Multiply,
  FloorDivide,
  Min,
  Max,
  Less,
};

class TermPool;

/// A constant, a node of a pool, or unknown. What is computed from an unknown
/// term is unknown.
class Term {
public:
  Term() = default;
  Term(int64_t constant);
  Term(TermPool &pool, unsigned node) : pool(&pool), value(node) {}

  bool isKnown() const { return value.has_value(); }
  std::optional<int64_t> getConstant() const {
    return pool ? std::nullopt : value;
  }

  friend Term combine(Operator op, Term lhs, Term rhs);

private:
  friend class TermPool;
  TermPool *pool = nullptr;
  std::optional<int64_t> value;
};

Term combine(Operator op, Term lhs, Term rhs);

inline Term operator+(Term a, Term b) { return combine(Operator::Add, a, b); }
inline Term operator*(Term a, Term b) {
  return combine(Operator::Multiply, a, b);
}
inline Term operator-(Term a, Term b) { return a + b * -1; }
inline Term operator/(Term a, Term b) {
  return combine(Operator::FloorDivide, a, b);
}
inline Term operator%(Term a, Term b) { return a - a / b * b; }
inline Term divideUp(Term a, Term b) { return (a + b - 1) / b; }
inline Term least(Term a, Term b) { return combine(Operator::Min, a, b); }
inline Term greatest(Term a, Term b) { return combine(Operator::Max, a, b); }
inline Term isLess(Term a, Term b) { return combine(Operator::Less, a, b); }

/// Where terms are evaluated.
struct Point {
  llvm::ArrayRef<int64_t> variables;
  int64_t vscale = 1;
  /// Whether every loop is in its last iteration, not its first.
  bool isLastIteration = false;
  std::optional<unsigned> emptyLoop;
};

/// Holds each distinct term once, after its operands.
class TermPool {
public:
  struct Node {
    Operator op;
    /// Operands' numbers. A leaf has its value or its own number in `lhs`.
    int64_t lhs;
    int64_t rhs;
    /// The variables that it depends on.
    llvm::SmallBitVector variables;
    bool variesInLoop = false;
  };

  Term makeLeaf(Operator op, int64_t number = 0) {
    return {*this, intern(op, number, 0)};
  }
  unsigned intern(Operator op, int64_t lhs, int64_t rhs);
  /// The number of a known term.
  unsigned getNumber(Term term);
  const Node &operator[](unsigned number) const { return nodes[number]; }
  size_t size() const { return nodes.size(); }

  /// The value of every node, by its number.
  void evaluate(const Point &point, std::vector<int64_t> &values) const;

private:
  std::vector<Node> nodes;
  std::map<std::tuple<Operator, int64_t, int64_t>, unsigned> numbers;
};

} // namespace tilefuzz::sizing

#endif // TILEFUZZ_ORACLE_INPUTS_TERMS_H
