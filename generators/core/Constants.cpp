#include "generators/core/Constants.h"

#include "generators/core/Table.h"

#include "mlir/IR/BuiltinTypes.h"

#include <cmath>

using namespace mlir;

TypedAttr tilefuzz::chooseNumber(Choices &choices, Type type) {
  if (isa<FloatType>(type))
    return FloatAttr::get(
        type, choices.chance(15)
                  ? choices.pick({HUGE_VAL, -HUGE_VAL, double{NAN}, 0.1, 1e4})
                  : choices.pick({0.0, 1.0, -1.0, 2.0, -0.0, 0.5, 3.0, -2.5}));
  if (type.isIndex())
    return IntegerAttr::get(type, choices.pick({0, 1, 2, 3, 4, 5, 7, 8, -1}));
  unsigned width = type.getIntOrFloatBitWidth();
  APInt small(64, choices.between(-3, 12), /*isSigned=*/true);
  // Two of these overflow, though one leaves room on either side.
  APInt large =
      APInt::getSignedMaxValue(width) - APInt::getSignedMaxValue(width).lshr(2);
  return IntegerAttr::get(
      type, generators::chooseWeighted<APInt>(
                choices, {{12, small.sextOrTrunc(width)},
                          {1, APInt::getSignedMinValue(width)},
                          {1, APInt::getSignedMaxValue(width)},
                          {2, large},
                          {1, APInt(64, width - 1).zextOrTrunc(width)},
                          {1, APInt::getOneBitSet(width, width / 2)}}));
}
