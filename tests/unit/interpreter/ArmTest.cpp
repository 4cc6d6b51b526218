// ZA, the modes of functions, and the ops of ArmSVE, ArmNeon and LLVM. The
// expected values follow from the architecture; campaigns hold the same ops
// against the emulator.

#include "tests/unit/interpreter/Harness.h"

using namespace tilefuzz;
using namespace tilefuzz::test;

static const std::string zaPrelude = R"(
  %i0 = arith.constant 0 : i32
  %i1 = arith.constant 1 : i32
  %p4 = arith.constant dense<true> : vector<[4]xi1>
  %p2 = arith.constant dense<true> : vector<[2]xi1>
  %z4 = arith.constant dense<-1> : vector<[4]xi32>
  %z2 = arith.constant dense<-1> : vector<[2]xi64>
  %count = llvm.intr.stepvector : vector<[4]xi32>
)";

static std::string writeWords(const std::string &direction, int tile,
                              const std::string &slice) {
  return "\"arm_sme.intr.write." + direction + "\"(" + slice +
         ", %p4, %count) <{tile_id = " + std::to_string(tile) +
         " : i32}> : (i32, vector<[4]xi1>, vector<[4]xi32>) -> ()\n";
}

static std::string returnWords(int tile, const std::string &slice) {
  return "%r = \"arm_sme.intr.read.horiz\"(%z4, %p4, " + slice +
         ") <{tile_id = " + std::to_string(tile) +
         " : i32}> : (vector<[4]xi32>, vector<[4]xi1>, i32) -> "
         "vector<[4]xi32>\n"
         "return %r : vector<[4]xi32>";
}

TEST(Za, TilesOfDifferentWidthsOverlap) {
  // Row 1 of ZA1.S is row 5 of ZA, and so row 0 of ZA5.D.
  std::string written = zaPrelude + writeWords("horiz", 1, "%i1");
  EXPECT_EQ(evaluate(written + R"(
    %r = "arm_sme.intr.read.horiz"(%z2, %p2, %i0) <{tile_id = 5 : i32}>
        : (vector<[2]xi64>, vector<[2]xi1>, i32) -> vector<[2]xi64>
    return %r : vector<[2]xi64>)"),
            "4294967296 12884901890");
  auto zero = [](int mask) {
    return "\"arm_sme.intr.zero\"() <{tile_mask = " + std::to_string(mask) +
           " : i32}> : () -> ()\n";
  };
  EXPECT_EQ(evaluate(written + zero(255 - 32) + returnWords(1, "%i1")),
            "0 1 2 3");
  EXPECT_EQ(evaluate(written + zero(32) + returnWords(1, "%i1")), "0 0 0 0");
}

TEST(Za, SlicesWrapRoundAndTilesDoNot) {
  std::string five = zaPrelude + "%i5 = arith.constant 5 : i32\n";
  EXPECT_EQ(
      evaluate(five + writeWords("vert", 3, "%i5") + returnWords(3, "%i1")),
      "0 1 0 0");
  EXPECT_EQ(
      evaluate(five + writeWords("vert", 3, "%i5") + returnWords(3, "%i1"), 2),
      "0 0 0 0 0 1 0 0");
  EXPECT_EQ(evaluate(five + returnWords(4, "%i1")), "undefined: bad-tile");
}

TEST(Za, CallsFollowTheAttributes) {
  auto call = [](const std::string &attributes) {
    return summarize(interpretMain(
        "func.func private @callee() attributes {" + attributes + "} {" +
        zaPrelude + writeWords("horiz", 0, "%i0") + "return }\n" +
        "func.func @main() -> vector<[4]xi32> attributes "
        "{arm_locally_streaming, arm_new_za} {" +
        zaPrelude + "call @callee() : () -> ()\n" + returnWords(0, "%i0") +
        "}"));
  };
  EXPECT_EQ(call("arm_streaming, arm_inout_za"), "0 1 2 3");
  EXPECT_EQ(call("arm_streaming_compatible, arm_out_za"), "0 1 2 3");
  EXPECT_EQ(call("arm_locally_streaming, arm_new_za"), "0 0 0 0");
  EXPECT_EQ(call("arm_streaming, arm_preserves_za"),
            "undefined: za-not-preserved");
  EXPECT_EQ(call("arm_streaming, enable_arm_streaming_ignore"),
            "undefined: za-is-off");
  EXPECT_EQ(call("arm_new_za, enable_arm_streaming_ignore"),
            "undefined: needs-streaming-mode");
}

TEST(Za, AnAllocatedTileCanBeClobbered) {
  auto allocate = [](const std::string &second) {
    return evaluate(zaPrelude + R"(
      %a = arm_sme.zero {tile_id = 1 : i32} : vector<[4]x[4]xi32>
      %b = arm_sme.insert_tile_slice %count, %a[%c0] {tile_id = 1 : i32}
          : vector<[4]xi32> into vector<[4]x[4]xi32>
      %other = arm_sme.zero {tile_id = )" +
                    second + R"( : i32} : vector<[2]x[2]xi64>
      %r = arm_sme.extract_tile_slice %b[%c0] {tile_id = 1 : i32}
          : vector<[4]xi32> from vector<[4]x[4]xi32>
      return %r : vector<[4]xi32>)");
  };
  EXPECT_EQ(allocate("2"), "0 1 2 3");
  EXPECT_EQ(allocate("1"), "0 0 0 0");
  EXPECT_EQ(allocate("16"), "0 1 2 3");
}

TEST(Sve, MatrixInstructionsMultiplyRowsByRows) {
  EXPECT_EQ(evaluate(R"(
    %a = arith.constant dense<[1, 1, 1, 1, 1, 1, 1, 1, -1, 0, 0, 0, 0, 0, 0, 0]> : vector<16xi8>
    %b = arith.constant dense<[-2, 0, 0, 0, 0, 0, 0, 1, 3, 0, 0, 0, 0, 0, 0, 0]> : vector<16xi8>
    %c = arith.constant dense<10> : vector<4xi32>
    %r = arm_neon.intr.usmmla %c, %a, %b : vector<16xi8> to vector<4xi32>
    return %r : vector<4xi32>)"),
            "9 13 -500 775");
}

TEST(Sve, APredicateHasABitForEachByte) {
  EXPECT_EQ(evaluate(R"(
    %m = vector.create_mask %c3 : vector<[4]xi1>
    %bytes = arm_sve.convert_to_svbool %m : vector<[4]xi1>
    %halves = arm_sve.convert_from_svbool %bytes : vector<[8]xi1>
    %r = arith.extui %halves : vector<[8]xi1> to vector<[8]xi16>
    return %r : vector<[8]xi16>)"),
            "1 0 1 0 1 0 0 0");
}

TEST(Llvm, PointersKeepToTheirBuffer) {
  auto load = [](const std::string &offset) {
    return evaluate(R"(
      %m = memref.alloca() : memref<3xi16>
      %v = arith.constant dense<[1, 2, 3]> : vector<3xi16>
      vector.store %v, %m[%c0] : memref<3xi16>, vector<3xi16>
      %d = builtin.unrealized_conversion_cast %m : memref<3xi16>
          to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %p = llvm.extractvalue %d[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
      %q = llvm.getelementptr %p[)" +
                    offset + R"(] : (!llvm.ptr) -> !llvm.ptr, i8
      %r = llvm.load %q : !llvm.ptr -> i32
      return %r : i32)");
  };
  EXPECT_EQ(load("2"), "196610");
  EXPECT_EQ(load("1"), "50332160");
  EXPECT_EQ(load("3"), "memory: out-of-bounds-read");
}
