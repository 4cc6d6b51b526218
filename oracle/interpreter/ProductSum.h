// What Arm's outer products, dot products and matrix instructions share: each
// lane of an accumulator gets a sum of products of consecutive lanes.

#ifndef TILEFUZZ_ORACLE_INTERPRETER_PRODUCTSUM_H
#define TILEFUZZ_ORACLE_INTERPRETER_PRODUCTSUM_H

#include "oracle/interpreter/Kernels.h"
#include "oracle/interpreter/Tally.h"

namespace tilefuzz::interp {

class ProductSum {
public:
  /// `mnemonic` gives the signs, as in "umopa" or "usmmla", and "mops"
  /// subtracts. Each sum has `ways` products.
  ProductSum(Operation *op, StringRef mnemonic, Value lhs, Value rhs,
             Scalar sumType, int64_t ways, Decoder &d);
  /// An inactive lane is zero, and a sum with no active product is left alone.
  void setMasks(Value lhs, Value rhs, Decoder &d);

  /// For a lane of the accumulator: which group of `ways` lanes it takes of
  /// each factor.
  using Groups = function_ref<std::pair<int64_t, int64_t>(int64_t lane)>;
  LogicalResult addTo(Machine &m, Lanes sums, Groups getGroups) const;
  /// Row I and column J of `tile` take the groups I and J.
  LogicalResult addOuterProducts(Machine &m, Datum &tile) const;

private:
  struct Factor {
    Slot lanes;
    std::optional<Slot> mask;
    Scalar type;
    bool isUnsigned = false;

    bool isActive(Machine &m, int64_t lane) const {
      return !mask || m[*mask].getLanes().words[lane];
    }
    Element get(Machine &m, int64_t lane) const;
  };
  LogicalResult accumulate(Machine &m, int64_t left, int64_t right,
                           Element &total) const;

  std::array<Factor, 2> factors;
  int64_t ways;
  bool subtracts;
  Arithmetic multiplier;
  Arithmetic adder;
  std::optional<Reordering> reordering;
};

} // namespace tilefuzz::interp

#endif // TILEFUZZ_ORACLE_INTERPRETER_PRODUCTSUM_H
