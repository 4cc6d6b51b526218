// Polynomials with integer coefficients, over numbered unknowns.

#ifndef TILEFUZZ_PASSES_FUSE_SLICES_POLYNOMIAL_H
#define TILEFUZZ_PASSES_FUSE_SLICES_POLYNOMIAL_H

#include "llvm/ADT/DynamicAPInt.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"

#include <map>
#include <optional>
#include <vector>

namespace tilefuzz::slices {

/// Kept in a normal form, so that equal polynomials compare equal.
class Polynomial {
public:
  /// A sorted product of unknowns. The empty one is the constant term.
  using Monomial = llvm::SmallVector<unsigned, 2>;

  Polynomial(int64_t constant = 0) { add({}, llvm::DynamicAPInt(constant)); }
  Polynomial(const Monomial &monomial, const llvm::DynamicAPInt &coefficient) {
    add(monomial, coefficient);
  }
  static Polynomial getUnknown(unsigned number) {
    return {Monomial{number}, llvm::DynamicAPInt(1)};
  }

  const std::map<Monomial, llvm::DynamicAPInt> &getTerms() const {
    return terms;
  }
  std::optional<llvm::DynamicAPInt> getConstant() const;

  bool operator==(const Polynomial &other) const {
    return terms == other.terms;
  }
  friend Polynomial operator+(Polynomial lhs, const Polynomial &rhs);
  friend Polynomial operator-(Polynomial lhs, const Polynomial &rhs);
  friend Polynomial operator*(const Polynomial &lhs, const Polynomial &rhs);

private:
  void add(const Monomial &monomial, const llvm::DynamicAPInt &coefficient);

  std::map<Monomial, llvm::DynamicAPInt> terms;
};

/// Polynomials that are all at least zero.
using Facts = std::vector<Polynomial>;

/// At least one of two sets of facts holds.
struct Alternatives {
  Facts first, second;
};

/// Whether no integers satisfy `facts` and `alternatives`. Each product counts
/// as an unknown of its own and the search is bounded, so false means unknown.
bool isContradiction(const Facts &facts,
                     llvm::ArrayRef<Alternatives> alternatives);

} // namespace tilefuzz::slices

#endif // TILEFUZZ_PASSES_FUSE_SLICES_POLYNOMIAL_H
