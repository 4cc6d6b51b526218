#include "oracle/judge/Compare.h"

#include "gmock/gmock.h"

#include <cmath>

using namespace tilefuzz;
using testing::ElementsAre;

static Array makeArray(std::vector<int64_t> shape,
                       const std::vector<double> &values,
                       ElementType type = ElementType::F32) {
  Array array{type, std::move(shape)};
  for (double value : values)
    array.bits.push_back(encode(type, value));
  return array;
}

static std::optional<Discrepancy>
hold(const Array &expected, const Array &actual,
     std::optional<ElementType> rounded = {}) {
  Expectation expectation{{}, {expected}};
  chooseTolerance(expectation, rounded, {});
  return compare(expectation, {actual}, {"result 0"});
}

TEST(Compare, ShowsTheFirstWrongElementAndHowManyDiffer) {
  auto found = hold(makeArray({2, 3}, {1, 2, 3, 4, 5, 6}),
                    makeArray({2, 3}, {1, 2, 3, 4, 0.5, 0}));
  ASSERT_TRUE(found);
  EXPECT_EQ(found->failure.message,
            "result 0 at [1, 1]: expected 5, got 0.5; 2 of 6 elements differ");
  EXPECT_THAT(found->difference->wrong,
              ElementsAre(false, false, false, false, true, true));
}

TEST(Compare, IsExactButForNaNs) {
  EXPECT_FALSE(hold(makeArray({}, {NAN}), makeArray({}, {-NAN})));
  EXPECT_TRUE(hold(makeArray({}, {0.0}), makeArray({}, {-0.0})));
  EXPECT_TRUE(
      hold(makeArray({}, {1}), makeArray({}, {std::nextafter(1.f, 2.f)})));
  EXPECT_TRUE(hold(makeArray({}, {NAN}), makeArray({}, {1})));
  EXPECT_TRUE(hold(makeArray({}, {INFINITY}), makeArray({}, {-INFINITY}),
                   ElementType::F32));
  EXPECT_EQ(
      hold(makeArray({1, 2}, {1, 2}), makeArray({2, 1}, {1, 2}))->failure.cause,
      "shape");
}

TEST(Compare, GivesEachElementItsOwnFreedom) {
  Array expected = makeArray({4}, {0.0, 8, 1, 5});
  expected.freedom = {
      {.eitherSign = true}, {.error = 1}, {.anyValue = true}, {}};
  EXPECT_FALSE(hold(expected, makeArray({4}, {-0.0, 9, NAN, 5})));
  EXPECT_THAT(
      hold(expected, makeArray({4}, {0.5, 9.5, 7, 5.5}))->difference->wrong,
      ElementsAre(true, true, false, true));
}

TEST(Compare, OneLargeElementDoesNotWidenTheTolerance) {
  Array expected = makeArray({3}, {1e6, 1, 1});
  EXPECT_FALSE(
      hold(expected, makeArray({3}, {1e6 + 1, 1.000001, 1}), ElementType::F32));
  EXPECT_TRUE(
      hold(expected, makeArray({3}, {1e6, 1.001, 1}), ElementType::F32));
}

TEST(Compare, IntegersGetNoTolerance) {
  EXPECT_TRUE(hold(makeArray({}, {1000000}, ElementType::I32),
                   makeArray({}, {1000001}, ElementType::I32),
                   ElementType::BF16));
}

TEST(Compare, AnUndefinedOutputIsAMemoryError) {
  Array actual = makeArray({2}, {1, 2});
  actual.undefined = {false, true};
  EXPECT_EQ(hold(makeArray({2}, {1, 2}), actual)->failure.verdict,
            Verdict::MemoryError);
}

TEST(Causes, AreFreeOfShapesAndValues) {
  EXPECT_EQ(generalizeMessage("size 12 of 'tensor<4x?xf32>' is not -3"),
            generalizeMessage("size 7 of 'tensor<9xi8>' is not 40"));
  EXPECT_NE(generalizeMessage("'a.op' op is bad"),
            generalizeMessage("'b.op' op is bad"));
}
