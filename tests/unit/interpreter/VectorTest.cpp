// The vector dialect, with fixed and scalable sizes.

#include "tests/unit/interpreter/Harness.h"

using namespace tilefuzz::test;

/// With [[1, 2, 3], [4, 5, 6]] as the tensor %t, the memref %m and the vector
/// %v; %row, which is [7, 8, 9]; and the i32 %zero.
static std::string withData(const std::string &body, unsigned vscale = 1) {
  return evaluate(R"(
    %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
    %m = bufferization.to_buffer %t : tensor<2x3xi32> to memref<2x3xi32>
    %v = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
    %row = arith.constant dense<[7, 8, 9]> : vector<3xi32>
    %zero = arith.constant 0 : i32
  )" + body,
                  vscale);
}

TEST(Transfer, PadsPastTheEndUnlessInBounds) {
  EXPECT_EQ(withData(R"(
    %r = vector.transfer_read %t[%c1, %c1], %zero : tensor<2x3xi32>, vector<2x[2]xi32>
    return %r : vector<2x[2]xi32>)",
                     2),
            "5 6 0 0 0 0 0 0");
  EXPECT_EQ(withData(R"(
    %r = vector.transfer_read %m[%c0, %c1], %zero {in_bounds = [true]} : memref<2x3xi32>, vector<3xi32>
    return)"),
            "memory: out-of-bounds-read");
  EXPECT_EQ(withData(R"(
    vector.transfer_write %row, %m[%c2, %c0] : vector<3xi32>, memref<2x3xi32>
    return)"),
            "memory: out-of-bounds-write");
}

TEST(Transfer, ChecksEachRowAndBothEnds) {
  EXPECT_EQ(withData(R"(
    vector.transfer_write %v, %m[%c1, %c0] {in_bounds = [true, true]} : vector<2x3xi32>, memref<2x3xi32>
    return)"),
            "memory: out-of-bounds-write");
  auto readBeforeRow = [](const std::string &first) {
    return withData("%mask = arith.constant dense<[" + first +
                    R"(, true]> : vector<2xi1>
      %before = arith.constant -1 : index
      %r = vector.transfer_read %m[%c1, %before], %zero, %mask : memref<2x3xi32>, vector<2xi32>
      return %r : vector<2xi32>)");
  };
  EXPECT_EQ(readBeforeRow("false"), "0 4");
  EXPECT_EQ(readBeforeRow("true"), "memory: out-of-bounds-read");
}

TEST(Transfer, TakesItsMaskInTheOrderOfTheSource) {
  EXPECT_EQ(withData(R"(
    %mask = arith.constant dense<[[true, false, true], [true, true, false]]> : vector<2x3xi1>
    %r = vector.transfer_read %t[%c0, %c0], %zero, %mask
        {permutation_map = affine_map<(i, j) -> (j, 0, i)>, in_bounds = [true, true, true]}
        : tensor<2x3xi32>, vector<3x2x2xi32>
    %nines = arith.constant dense<9> : vector<3x2xi32>
    %w = vector.mask %mask {
      vector.transfer_write %nines, %t[%c0, %c0] {permutation_map = affine_map<(i, j) -> (j, i)>}
          : vector<3x2xi32>, tensor<2x3xi32>
    } : vector<2x3xi1> -> tensor<2x3xi32>
    return %r, %w : vector<3x2x2xi32>, tensor<2x3xi32>)"),
            "1 4 1 4 0 5 0 5 3 0 3 0 | 9 2 9 9 9 6");
}

TEST(Transfer, DoesNotAccessMaskedLanes) {
  EXPECT_EQ(withData(R"(
    %mask = vector.create_mask %c2 : vector<3xi1>
    %r = vector.mask %mask, %row {
      vector.transfer_read %m[%c1, %c1], %zero {in_bounds = [true]} : memref<2x3xi32>, vector<3xi32>
    } : vector<3xi1> -> vector<3xi32>
    %l = vector.maskedload %m[%c0, %c1], %mask, %row : memref<2x3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
    vector.maskedstore %m[%c1, %c1], %mask, %row : memref<2x3xi32>, vector<3xi1>, vector<3xi32>
    return %r, %l, %m : vector<3xi32>, vector<3xi32>, memref<2x3xi32>)"),
            "5 6 9 | 2 3 9 | 1 2 3 4 7 8");
}

TEST(Transfer, GoesThroughMemrefsOfVectors) {
  EXPECT_EQ(withData(R"(
    %whole = memref.alloca() : memref<vector<2x3xi32>>
    memref.store %v, %whole[] : memref<vector<2x3xi32>>
    %rows = vector.type_cast %whole : memref<vector<2x3xi32>> to memref<2xvector<3xi32>>
    %second = memref.load %rows[%c1] : memref<2xvector<3xi32>>
    memref.store %row, %rows[%c0] : memref<2xvector<3xi32>>
    %r = memref.load %whole[] : memref<vector<2x3xi32>>
    return %second, %r : vector<3xi32>, vector<2x3xi32>)"),
            "4 5 6 | 7 8 9 4 5 6");
}

TEST(Gather, RunsAcrossRowsButNotOutOfTheView) {
  auto gather = [](const std::string &count) {
    return withData("%mask = vector.create_mask " + count + R"( : vector<3xi1>
      %at = arith.constant dense<[4, 0, 5]> : vector<3xindex>
      %r = vector.gather %t[%c0, %c1] [%at], %mask, %row
          : tensor<2x3xi32>, vector<3xindex>, vector<3xi1>, vector<3xi32> into vector<3xi32>
      vector.scatter %m[%c0, %c0] [%at], %mask, %row : memref<2x3xi32>, vector<3xindex>, vector<3xi1>, vector<3xi32>
      return %r, %m : vector<3xi32>, memref<2x3xi32>)");
  };
  EXPECT_EQ(gather("%c2"), "6 2 9 | 8 2 3 4 7 6");
  EXPECT_EQ(gather("%c3"), "memory: out-of-bounds-read");
}

TEST(Gather, DoesNotWrapBackIntoTheView) {
  EXPECT_EQ(withData(R"(
    %even = memref.reinterpret_cast %m to offset: [0], sizes: [3], strides: [2] : memref<2x3xi32> to memref<3xi32, strided<[2]>>
    %mask = vector.create_mask %c1 : vector<3xi1>
    %at = arith.constant dense<-9223372036854775808> : vector<3xindex>
    %r = vector.gather %even[%c0] [%at], %mask, %row
        : memref<3xi32, strided<[2]>>, vector<3xindex>, vector<3xi1>, vector<3xi32> into vector<3xi32>
    return %r : vector<3xi32>)"),
            "memory: out-of-bounds-read");
}

TEST(Contract, LeavesOutMaskedPoints) {
  EXPECT_EQ(withData(R"(
    %acc = arith.constant dense<100> : vector<2x2xi64>
    %mask = vector.create_mask %c2, %c1, %c2 : vector<2x2x3xi1>
    %r = vector.mask %mask {
      vector.contract {
          indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (j, i)>],
          iterator_types = ["parallel", "parallel", "reduction"]}
          %v, %v, %acc : vector<2x3xi32>, vector<2x3xi32> into vector<2x2xi64>
    } : vector<2x2x3xi1> -> vector<2x2xi64>
    return %r : vector<2x2xi64>)"),
            "105 114 100 100");
}

TEST(Contract, OuterProducts) {
  EXPECT_EQ(withData(R"(
    %column = arith.constant dense<[1, -1]> : vector<2xi32>
    %mask = vector.constant_mask [2, 2] : vector<2x3xi1>
    %r = vector.mask %mask { vector.outerproduct %column, %row, %v : vector<2xi32>, vector<3xi32> }
        : vector<2x3xi1> -> vector<2x3xi32>
    %two = arith.constant 2 : i32
    %scaled = vector.outerproduct %row, %two : vector<3xi32>, i32
    return %r, %scaled : vector<2x3xi32>, vector<3xi32>)"),
            "8 10 3 -3 -3 6 | 14 16 18");
}

TEST(Reduce, ByKindAndDimension) {
  EXPECT_EQ(withData(R"(
    %columns = vector.multi_reduction <mul>, %v, %row [0] : vector<2x3xi32> to vector<3xi32>
    %all = vector.multi_reduction <add>, %v, %zero [0, 1] : vector<2x3xi32> to i32
    %least = vector.reduction <minsi>, %row : vector<3xi32> into i32
    %start = arith.constant dense<10> : vector<2xi32>
    %scan, %last = vector.scan <add>, %v, %start {inclusive = false, reduction_dim = 1} : vector<2x3xi32>, vector<2xi32>
    return %columns, %all, %least, %scan : vector<3xi32>, i32, i32, vector<2x3xi32>)"),
            "28 80 162 | 21 | 7 | 10 11 13 10 14 19");
}

TEST(Reduce, MaskedLanesNeitherRoundNorPoison) {
  tilefuzz::Interpretation run = interpretMain(wrap(R"(
    %known = arith.constant dense<[1.0, 2.0, 0.1, 0.0]> : vector<4xf32>
    %p = ub.poison : f32
    %v = vector.insert %p, %known[3] : f32 into vector<4xf32>
    %mask = vector.constant_mask [2] : vector<4xi1>
    %r = vector.mask %mask { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
    return %r : f32)"));
  EXPECT_EQ(summarize(run), "3");
  EXPECT_FALSE(run.hasRounded);
}

TEST(Rearrange, BroadcastsTransposesAndSlices) {
  EXPECT_EQ(withData(R"(
    %column = vector.extract_strided_slice %v {offsets = [0, 1], sizes = [2, 1], strides = [1, 1]}
        : vector<2x3xi32> to vector<2x1xi32>
    %b = vector.broadcast %column : vector<2x1xi32> to vector<2x2x2xi32>
    %flipped = vector.transpose %v, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
    %pair = vector.shape_cast %column : vector<2x1xi32> to vector<2xi32>
    %s = vector.insert_strided_slice %pair, %v {offsets = [1, 1], strides = [1]} : vector<2xi32> into vector<2x3xi32>
    return %b, %flipped, %s : vector<2x2x2xi32>, vector<3x2xi32>, vector<2x3xi32>)"),
            "2 2 5 5 2 2 5 5 | 1 4 2 5 3 6 | 1 2 3 4 2 5");
}

TEST(Rearrange, ShufflesAndInterleaves) {
  EXPECT_EQ(withData(R"(
    %first = vector.extract %v[0] : vector<3xi32> from vector<2x3xi32>
    %beyond = vector.extract %row[%c3] : i32 from vector<3xi32>
    %s = vector.shuffle %first, %row [5, -1, 0] : vector<3xi32>, vector<3xi32>
    %both = vector.interleave %first, %row : vector<3xi32> -> vector<6xi32>
    %even, %odd = vector.deinterleave %both : vector<6xi32> -> vector<3xi32>
    %e:3 = vector.to_elements %odd : vector<3xi32>
    %back = vector.from_elements %e#2, %e#0 : vector<2xi32>
    return %beyond, %s, %both, %back : i32, vector<3xi32>, vector<6xi32>, vector<2xi32>)"),
            "? | 9 ? 1 | 1 7 2 8 3 9 | 9 7");
}

TEST(Rearrange, BitcastIsLittleEndian) {
  EXPECT_EQ(evaluate(R"(
    %bytes = arith.constant dense<[1, 2, -1, 0]> : vector<4xi8>
    %halves = vector.bitcast %bytes : vector<4xi8> to vector<2xi16>
    %again = vector.bitcast %halves : vector<2xi16> to vector<4xi8>
    return %halves, %again : vector<2xi16>, vector<4xi8>)"),
            "513 255 | 1 2 -1 0");
}

TEST(Scalable, GrowsWithTheVectorLength) {
  std::string body = R"(
    %scale = vector.vscale
    %step = vector.step : vector<[2]xindex>
    %upper = vector.scalable.extract %step[1] : vector<[1]xindex> from vector<[2]xindex>
    %fixed = arith.constant dense<9> : vector<1xindex>
    %put = vector.scalable.insert %fixed, %step[1] : vector<1xindex> into vector<[2]xindex>
    %mask = vector.constant_mask [1, 1] : vector<2x[1]xi1>
    return %scale, %upper, %put, %mask : index, vector<[1]xindex>, vector<[2]xindex>, vector<2x[1]xi1>)";
  EXPECT_EQ(evaluate(body, 1), "1 | 1 | 0 9 | 1 0");
  EXPECT_EQ(evaluate(body, 2), "2 | 2 3 | 0 9 2 3 | 1 1 0 0");
}
