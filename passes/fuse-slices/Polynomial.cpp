// Polynomial arithmetic, and a branch-and-bound search for a solution.

#include "passes/fuse-slices/Polynomial.h"

#include "mlir/Analysis/Presburger/Simplex.h"
#include "mlir/Analysis/Presburger/Utils.h"

using namespace mlir::presburger;
using llvm::ArrayRef;
using llvm::DynamicAPInt;

namespace tilefuzz::slices {

void Polynomial::add(const Monomial &monomial,
                     const DynamicAPInt &coefficient) {
  if ((terms[monomial] += coefficient) == 0)
    terms.erase(monomial);
}

std::optional<DynamicAPInt> Polynomial::getConstant() const {
  if (terms.empty())
    return DynamicAPInt(0);
  if (terms.size() == 1 && terms.begin()->first.empty())
    return terms.begin()->second;
  return std::nullopt;
}

Polynomial operator+(Polynomial lhs, const Polynomial &rhs) {
  for (const auto &[monomial, coefficient] : rhs.terms)
    lhs.add(monomial, coefficient);
  return lhs;
}

Polynomial operator-(Polynomial lhs, const Polynomial &rhs) {
  for (const auto &[monomial, coefficient] : rhs.terms)
    lhs.add(monomial, -coefficient);
  return lhs;
}

Polynomial operator*(const Polynomial &lhs, const Polynomial &rhs) {
  Polynomial product;
  for (const auto &[left, leftCoefficient] : lhs.terms) {
    for (const auto &[right, rightCoefficient] : rhs.terms) {
      Polynomial::Monomial monomial = left;
      monomial.append(right);
      llvm::sort(monomial);
      product.add(monomial, leftCoefficient * rightCoefficient);
    }
  }
  return product;
}

namespace {

using Columns = std::map<Polynomial::Monomial, unsigned>;

class Search {
public:
  Search(Columns columns, ArrayRef<Alternatives> alternatives)
      : columns(std::move(columns)), alternatives(alternatives),
        simplex(this->columns.size()) {}

  /// Whether `facts` contradict those of the enclosing calls.
  bool refute(const Facts &facts) {
    if (--budget < 0)
      return false;
    SimplexRollbackScopeExit rollback(simplex);
    for (const Polynomial &fact : facts) {
      simplex.addInequality(getRow(fact));
      if (simplex.isEmpty())
        return true;
    }
    std::optional<Alternatives> split = exclude(*simplex.getRationalSample());
    return split && refute(split->first) && refute(split->second);
  }

private:
  /// The row is tightened, as the unknowns are integers.
  llvm::SmallVector<DynamicAPInt> getRow(const Polynomial &fact) const {
    llvm::SmallVector<DynamicAPInt> row(columns.size() + 1);
    for (const auto &[monomial, coefficient] : fact.getTerms())
      row[monomial.empty() ? columns.size() : columns.at(monomial)] =
          coefficient;
    DynamicAPInt divisor = gcdRange(ArrayRef(row).drop_back());
    if (divisor > 1)
      for (DynamicAPInt &entry : row)
        entry = floorDiv(entry, divisor);
    return row;
  }

  bool satisfies(ArrayRef<Fraction> point, const Facts &facts) const {
    return llvm::all_of(facts, [&](const Polynomial &fact) {
      llvm::SmallVector<DynamicAPInt> row = getRow(fact);
      Fraction sum(row.back(), 1);
      for (auto [coordinate, coefficient] : llvm::zip(point, row))
        sum += coordinate * Fraction(coefficient, 1);
      return sum >= Fraction(0, 1);
    });
  }

  /// Returns two cases that leave out `point`; none if it is a solution.
  std::optional<Alternatives> exclude(ArrayRef<Fraction> point) const {
    for (const Alternatives &cases : alternatives)
      if (!satisfies(point, cases.first) && !satisfies(point, cases.second))
        return cases;
    for (const auto &[monomial, column] : columns) {
      if (floor(point[column]) == ceil(point[column]))
        continue;
      Polynomial unknown(monomial, DynamicAPInt(1));
      Polynomial below({}, floor(point[column]));
      return Alternatives{{below - unknown}, {unknown - below - 1}};
    }
    return std::nullopt;
  }

  Columns columns;
  ArrayRef<Alternatives> alternatives;
  Simplex simplex;
  int budget = 128;
};

} // namespace

bool isContradiction(const Facts &facts, ArrayRef<Alternatives> alternatives) {
  Columns columns;
  auto addColumns = [&](const Facts &some) {
    for (const Polynomial &fact : some)
      for (const auto &term : fact.getTerms())
        if (!term.first.empty())
          columns.try_emplace(term.first, columns.size());
  };
  addColumns(facts);
  for (const Alternatives &cases : alternatives) {
    addColumns(cases.first);
    addColumns(cases.second);
  }
  constexpr size_t maxColumns = 96;
  return columns.size() <= maxColumns &&
         Search(std::move(columns), alternatives).refute(facts);
}

} // namespace tilefuzz::slices
