#include "oracle/interpreter/ProductSum.h"

namespace tilefuzz::interp {

ProductSum::ProductSum(Operation *op, StringRef mnemonic, Value lhs, Value rhs,
                       Scalar sumType, int64_t ways, Decoder &d)
    : ways(ways), subtracts(mnemonic.contains("mops")) {
  Scalar narrow = Scalar::of(lhs.getType());
  bool isUnsigned = mnemonic.starts_with("u");
  bool isMixed = mnemonic.starts_with("us") || mnemonic.starts_with("su");
  factors = {Factor{d.slot(lhs), {}, narrow, isUnsigned},
             Factor{d.slot(rhs), {}, narrow, isUnsigned != isMixed}};

  using enum arith::AtomicRMWKind;
  bool isFloat = sumType.isFloat();
  multiplier = getCombiner(isFloat ? mulf : muli, sumType);
  adder = getCombiner(isFloat ? addf : addi, sumType);
  reordering = Reordering::find(isFloat ? addf : addi, sumType);
  if (reordering) {
    multiplier.latitude = getProductLatitude(op, sumType);
    reordering->mayFlush = multiplier.latitude.mayFlush;
  }
}

void ProductSum::setMasks(Value lhs, Value rhs, Decoder &d) {
  if (!lhs)
    return;
  factors[0].mask = d.slot(lhs);
  factors[1].mask = d.slot(rhs);
}

Element ProductSum::Factor::get(Machine &m, int64_t lane) const {
  Element element =
      isActive(m, lane) ? m[lanes].getLanes().get(lane) : Element();
  if (isUnsigned)
    element.word = static_cast<int64_t>(type.asUnsigned(element.word));
  return element;
}

LogicalResult ProductSum::accumulate(Machine &m, int64_t left, int64_t right,
                                     Element &total) const {
  if (llvm::none_of(llvm::seq(ways), [&](int64_t way) {
        return factors[0].isActive(m, left * ways + way) &&
               factors[1].isActive(m, right * ways + way);
      }))
    return success();
  Tally tally;
  if (reordering)
    tally.add(*reordering, total);
  for (int64_t way = 0; way < ways; ++way) {
    Element term = factors[0].get(m, left * ways + way);
    if (subtracts)
      term.word = reordering ? asWord(-asDouble(term.word)) : -term.word;
    if (failed(multiplier.accumulate(m, term,
                                     factors[1].get(m, right * ways + way))) ||
        failed(adder.accumulate(m, total, term)))
      return failure();
    if (reordering)
      tally.add(*reordering, term);
  }
  if (reordering)
    tally.settle(*reordering, total);
  return success();
}

LogicalResult ProductSum::addTo(Machine &m, Lanes sums,
                                Groups getGroups) const {
  if (failed(m.charge(4 * ways * sums.size)))
    return failure();
  for (const Factor &factor : factors) {
    Lanes mask = factor.mask ? m[*factor.mask].getLanes() : Lanes();
    for (int64_t lane = 0; lane < mask.size; ++lane)
      if (failed(m.observe(mask.taints[lane], "the mask")))
        return failure();
  }
  for (int64_t lane = 0; lane < sums.size; ++lane) {
    Element total = sums.get(lane);
    auto [left, right] = getGroups(lane);
    if (failed(accumulate(m, left, right, total)))
      return failure();
    sums.set(lane, total);
  }
  return success();
}

LogicalResult ProductSum::addOuterProducts(Machine &m, Datum &tile) const {
  return addTo(m, tile.getLanes(), [side = tile.sizes[1]](int64_t lane) {
    return std::pair(lane / side, lane % side);
  });
}

} // namespace tilefuzz::interp
