// A reduction may combine its terms in any order and any grouping. A tally sees
// the terms, and then says how far another order can take the result.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_TALLY_H
#define TILEFUZZ_ORACLE_INTERPRETER_TALLY_H

#include "oracle/interpreter/Freedom.h"

#include <cmath>

namespace tilefuzz::interp {

/// A sum or a product of floats. No other reduction depends on the order.
struct Reordering {
  bool isProduct = false;
  Scalar type;
  bool mayFlush = false;

  static std::optional<Reordering> find(arith::AtomicRMWKind kind, Scalar type);
};

/// How a region updates an accumulator.
struct Accumulation {
  Reordering reordering;
  /// What it combines with the accumulator. A tally ignores their signs.
  SmallVector<Value, 1> terms;

  /// Finds a chain of additions, or of multiplications, that leads from
  /// `accumulator` to `yielded` and that nothing else looks at.
  static std::optional<Accumulation> find(Value accumulator, Value yielded);
};

class Tally {
public:
  /// The initial value is a term too.
  void add(const Reordering &reordering, Element term);
  /// Gives `result`, which one order gave, the freedom of all orders.
  void settle(const Reordering &reordering, Element &result) const;
  void settle(const Reordering &reordering, Lanes result) const {
    Element element = result.get(0);
    settle(reordering, element);
    result.set(0, element);
  }

private:
  Taint getSumFreedom(const Reordering &reordering, double result) const;
  Taint getProductFreedom(Scalar type, double result) const;

  /// Of the finite terms of a sum, the sum of their magnitudes. In a product,
  /// the base-2 logarithm of the largest partial product.
  double reach = 0;
  /// The sum of the terms' own errors, which are relative in a product.
  double error = 0;
  /// In a sum, minus the exponent of the lowest bit that any term has set. In a
  /// product, minus the base-2 logarithm of the smallest partial product.
  float depth = -INFINITY;
  /// The base-2 logarithm of the product of the terms' odd factors.
  float digits = 0;
  uint32_t count = 0;
  bool hasNaN = false;
  bool isOpen = false;
  bool signVaries = false;
};

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_TALLY_H
