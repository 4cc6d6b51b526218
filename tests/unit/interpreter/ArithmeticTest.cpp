// Integer and floating-point arithmetic, poison and rounding.

#include "tests/unit/interpreter/Harness.h"

#include "llvm/Support/FormatVariadic.h"

using namespace tilefuzz;
using namespace tilefuzz::test;

/// `op`, which names its operands %a and %b, on vectors of `type` ("2xi8").
static Interpretation apply(const char *op, const char *type, const char *a,
                            const char *b = "0", const char *to = nullptr) {
  std::string body = llvm::formatv(
      "%a = arith.constant dense<[{0}]> : vector<{1}>\n", a, type);
  if (llvm::StringRef(op).contains("%b"))
    body += llvm::formatv("%b = arith.constant dense<[{0}]> : vector<{1}>\n", b,
                          type);
  body += llvm::formatv("%r = {0} : vector<{1}>", op, type);
  if (to && !llvm::StringRef(op).contains("cmp"))
    body += llvm::formatv(" to vector<{0}>", to);
  return interpretMain(
      wrap(body + "\nreturn %r : vector<" + (to ? to : type) + ">"));
}

static std::string binary(const char *op, const char *type, const char *a,
                          const char *b, const char *to = nullptr) {
  return summarize(apply(op, type, a, b, to));
}

static std::string unary(const char *op, const char *type, const char *a,
                         const char *to = nullptr) {
  return summarize(apply(op, type, a, "", to));
}

TEST(Integers, WrapAround) {
  EXPECT_EQ(binary("arith.addi %a, %b", "2xi8", "127, -128", "1, -1"),
            "-128 127");
  EXPECT_EQ(binary("arith.muli %a, %b", "2xi8", "16, -3", "17, 5"), "16 -15");
  EXPECT_EQ(binary("arith.subi %a, %b", "1xi64", "-9223372036854775808", "1"),
            "9223372036854775807");
}

TEST(Integers, OverflowFlagsGivePoison) {
  EXPECT_EQ(
      binary("arith.addi %a, %b overflow<nsw>", "2xi8", "127, -1", "1, 1"),
      "? 0");
  EXPECT_EQ(
      binary("arith.addi %a, %b overflow<nuw>", "2xi8", "127, -1", "1, 1"),
      "-128 ?");
  EXPECT_EQ(binary("arith.subi %a, %b overflow<nuw>", "2xi64", "1, 2", "2, 2"),
            "? 0");
  EXPECT_EQ(
      binary("arith.shli %a, %b overflow<nsw>", "2xi8", "64, -64", "1, 1"),
      "? -128");
  EXPECT_EQ(
      unary("arith.trunci %a overflow<nsw>", "2xi16", "128, -128", "2xi8"),
      "? -128");
}

TEST(Integers, DivideWithEachRounding) {
  const char *a = "7, -7, 7, -7";
  const char *b = "2, 2, -2, -2";
  EXPECT_EQ(binary("arith.divsi %a, %b", "4xi8", a, b), "3 -3 -3 3");
  EXPECT_EQ(binary("arith.remsi %a, %b", "4xi8", a, b), "1 -1 1 -1");
  EXPECT_EQ(binary("arith.floordivsi %a, %b", "4xi8", a, b), "3 -4 -4 3");
  EXPECT_EQ(binary("arith.ceildivsi %a, %b", "4xi8", a, b), "4 -3 -3 4");
  EXPECT_EQ(binary("arith.divui %a, %b", "4xi8", a, b), "3 124 0 0");
  EXPECT_EQ(binary("arith.ceildivui %a, %b", "4xi8", a, b), "4 125 1 1");
  EXPECT_EQ(binary("arith.remui %a, %b", "4xi8", a, b), "1 1 7 -7");
  EXPECT_EQ(binary("arith.divsi %a, %b exact", "2xi8", "6, 7", "2, 2"), "3 ?");
}

TEST(Integers, DivisionTrapsInAnyLane) {
  EXPECT_EQ(binary("arith.divui %a, %b", "2xi32", "1, 1", "1, 0"),
            "undefined: division-by-zero");
  EXPECT_EQ(binary("arith.remsi %a, %b", "2xi8", "1, -128", "1, -1"),
            "undefined: division-overflow");
  EXPECT_EQ(evaluate(R"(%p = ub.poison : index
                        %r = arith.divsi %c1, %p : index
                        return %r : index)"),
            "undefined: poison-observed");
  EXPECT_EQ(evaluate(R"(%p = ub.poison : index
                        %r = arith.divsi %p, %c2 : index
                        return %r : index)"),
            "?");
}

TEST(Integers, ShiftsPastTheWidthGivePoison) {
  EXPECT_EQ(binary("arith.shli %a, %b", "3xi8", "3, 3, 3", "7, 8, -1"),
            "-128 ? ?");
  EXPECT_EQ(binary("arith.shrsi %a, %b", "2xi8", "-8, -8", "2, 8"), "-2 ?");
  EXPECT_EQ(binary("arith.shrui %a, %b", "2xi8", "-8, -8", "2, 8"), "62 ?");
}

TEST(Integers, TellSignedFromUnsigned) {
  EXPECT_EQ(binary("arith.maxsi %a, %b", "1xi8", "-1", "1"), "1");
  EXPECT_EQ(binary("arith.maxui %a, %b", "1xi8", "-1", "1"), "-1");
  EXPECT_EQ(binary("arith.cmpi slt, %a, %b", "2xi8", "-1, 1", "1, 1", "2xi1"),
            "1 0");
  EXPECT_EQ(binary("arith.cmpi ule, %a, %b", "2xi8", "-1, 1", "1, 1", "2xi1"),
            "0 1");
  EXPECT_EQ(unary("arith.extsi %a", "2xi1", "true, false", "2xi8"), "-1 0");
  EXPECT_EQ(unary("arith.extui %a", "2xi8", "-1, 1", "2xi32"), "255 1");
  EXPECT_EQ(unary("arith.uitofp %a", "1xi8", "-1", "1xf32"), "255");
  EXPECT_EQ(unary("arith.sitofp %a", "1xi8", "-1", "1xf32"), "-1");
}

TEST(Integers, MathAndIndex) {
  EXPECT_EQ(unary("math.ctlz %a", "3xi16", "0, 1, -1"), "16 15 0");
  EXPECT_EQ(unary("math.cttz %a", "2xi16", "0, 8"), "16 3");
  EXPECT_EQ(unary("math.ctpop %a", "1xi16", "-2"), "15");
  EXPECT_EQ(unary("math.absi %a", "2xi8", "-5, -128"), "5 -128");
  EXPECT_EQ(binary("math.ipowi %a, %b", "3xi32", "3, 3, -1", "4, -1, -3"),
            "81 0 -1");
  EXPECT_EQ(evaluate(R"(%a = index.constant -7
                        %q = index.floordivs %a, %c2
                        %l = index.cmp ult(%a, %c2)
                        return %q, %l : index, i1)"),
            "-4 | 0");
}

TEST(Integers, ExtendedResults) {
  EXPECT_EQ(evaluate(R"(%a = arith.constant -56 : i8
                        %sum, %carry = arith.addui_extended %a, %a : i8, i1
                        %low, %high = arith.mului_extended %a, %a : i8
                        %l, %signed = arith.mulsi_extended %a, %a : i8
                        return %sum, %carry, %low, %high, %signed : i8, i1, i8, i8, i8)"),
            "-112 | 1 | 64 | -100 | 12");
}

TEST(Select, IgnoresTheOperandThatItDoesNotChoose) {
  EXPECT_EQ(evaluate(R"(%p = ub.poison : vector<2xi8>
                        %v = arith.constant dense<[1, 2]> : vector<2xi8>
                        %m = arith.constant dense<[true, false]> : vector<2xi1>
                        %lanes = arith.select %m, %v, %p : vector<2xi1>, vector<2xi8>
                        %whole = arith.select %false, %p, %v : vector<2xi8>
                        return %lanes, %whole : vector<2xi8>, vector<2xi8>)"),
            "1 ? | 1 2");
}

TEST(Floats, TreatNaNsAsEachOpSays) {
  const char *a = "0x7FC00000, 1.0, -0.0";
  const char *b = "2.0, 2.0, 0.0";
  EXPECT_EQ(binary("arith.maximumf %a, %b", "3xf32", a, b), "nan 2 0");
  EXPECT_EQ(binary("arith.minimumf %a, %b", "3xf32", a, b), "nan 1 -0");
  EXPECT_EQ(
      binary("arith.minnumf %a, %b", "2xf32", "0x7FC00000, 1.0", "2.0, 2.0"),
      "2 1");
  EXPECT_EQ(binary("arith.cmpf olt, %a, %b", "3xf32", a, b, "3xi1"), "0 1 0");
  EXPECT_EQ(binary("arith.cmpf uge, %a, %b", "3xf32", a, b, "3xi1"), "1 0 1");
  EXPECT_EQ(binary("arith.addf %a, %b fastmath<nnan>", "3xf32", a, b), "? 3 0");
}

TEST(Floats, RoundTiesToEven) {
  EXPECT_EQ(binary("arith.addf %a, %b", "3xf16", "2048.0, 2050.0, 65504.0",
                   "1.0, 1.0, 16.0"),
            "2048 2052 inf");
  EXPECT_EQ(binary("arith.addf %a, %b", "2xbf16", "256.0, 258.0", "1.0, 1.0"),
            "256 260");
  EXPECT_EQ(binary("arith.mulf %a, %b", "2xf16", "0x0001, 0x0003", "0.5, 0.5"),
            "0 1.1920929e-07");
  EXPECT_EQ(unary("arith.truncf %a upward", "2xf32", "257.0, -257.0", "2xbf16"),
            "258 -256");
}

TEST(Floats, RoundOnlyOnce) {
  // 2^60 + 2^36 + 1 is a tie between floats once it has been made a double.
  EXPECT_EQ(unary("arith.sitofp %a", "1xi64", "1152921573326323713", "1xf32"),
            "1.1529216e+18");
}

TEST(Floats, ConvertAndReinterpret) {
  EXPECT_EQ(unary("arith.fptosi %a", "4xf32",
                  "-128.9, 127.9, 128.0, 0x7FC00000", "4xi8"),
            "-128 127 ? ?");
  EXPECT_EQ(unary("arith.fptoui %a", "3xf32", "-0.5, 255.0, -1.0", "3xi8"),
            "0 -1 ?");
  EXPECT_EQ(
      unary("arith.bitcast %a", "4xf16", "1.0, 0x0001, 0x7C01, -0.0", "4xi16"),
      "15360 1 31745 -32768");
  EXPECT_EQ(unary("math.roundeven %a", "2xf32", "2.5, -3.5"), "2 -4");
  EXPECT_EQ(unary("math.round %a", "2xf32", "2.5, -3.5"), "3 -4");
}

TEST(Rounding, IsAbsentWhenArithmeticIsExact) {
  EXPECT_FALSE(
      apply("arith.addf %a, %b", "2xf32", "16777215.0, 0x7F800000", "1.0, 1.0")
          .hasRounded);
  EXPECT_FALSE(
      apply("arith.mulf %a, %b", "1xf64", "123456789.0", "3.0").hasRounded);
  EXPECT_FALSE(
      apply("arith.divf %a, %b", "2xf64", "3.0, 1.0", "4.0, 0.0").hasRounded);
  EXPECT_FALSE(apply("math.sqrt %a", "2xf32", "9.0, 0.0").hasRounded);
  EXPECT_FALSE(apply("math.exp %a", "1xf32", "0.0").hasRounded);
}

TEST(Rounding, IsNotedWhenItIsNot) {
  EXPECT_TRUE(apply("arith.addf %a, %b", "1xf64", "1.0e30", "1.0").hasRounded);
  EXPECT_TRUE(apply("arith.addf %a, %b", "1xf32", "1.0e30", "1.0").hasRounded);
  EXPECT_TRUE(apply("arith.mulf %a, %b", "1xf64", "0.1", "3.0").hasRounded);
  EXPECT_TRUE(
      apply("arith.mulf %a, %b", "1xf64", "1.0e300", "1.0e300").hasRounded);
  EXPECT_TRUE(apply("arith.divf %a, %b", "1xf64", "1.0", "3.0").hasRounded);
  EXPECT_TRUE(apply("math.sqrt %a", "1xf64", "2.0").hasRounded);
  EXPECT_TRUE(apply("math.exp %a", "1xf64", "1.0").hasRounded);
}
