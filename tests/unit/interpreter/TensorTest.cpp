// The tensor and linalg dialects.

#include "tests/unit/interpreter/Harness.h"

using namespace tilefuzz::test;

/// With %t, which is [[1, 2, 3], [4, 5, 6]], and the i32 %nine.
static std::string withMatrix(const std::string &body) {
  return evaluate(R"(
    %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
    %nine = arith.constant 9 : i32
  )" + body);
}

TEST(Tensor, SlicesWithStridesAndDroppedDimensions) {
  EXPECT_EQ(withMatrix(R"(
    %s = tensor.extract_slice %t[1, 0] [1, %c2] [1, 2] : tensor<2x3xi32> to tensor<?xi32>
    %e = tensor.empty() : tensor<2x2xi32>
    %r = tensor.insert_slice %s into %e[0, 1] [%c2, 1] [1, 1] : tensor<?xi32> into tensor<2x2xi32>
    return %r : tensor<2x2xi32>)"),
            "? 4 ? 6");
}

TEST(Tensor, KeepsAValueThatIsUsedAgain) {
  EXPECT_EQ(withMatrix(R"(
    %own = arith.addi %t, %t : tensor<2x3xi32>
    %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%last = %own) -> tensor<2x3xi32> {
      %u = tensor.insert %nine into %own[%c0, %i] : tensor<2x3xi32>
      scf.yield %u : tensor<2x3xi32>
    }
    return %r : tensor<2x3xi32>)"),
            "2 4 9 8 10 12");
}

TEST(Tensor, UpdatesInPlaceAtTheLastUse) {
  tilefuzz::Interpretation run = interpretMain(wrap(R"(
    %n = arith.constant 1000 : index
    %e = tensor.empty() : tensor<1000xindex>
    %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %e) -> tensor<1000xindex> {
      %u = scf.if %true -> tensor<1000xindex> {
        %v = tensor.insert %i into %t[%i] : tensor<1000xindex>
        scf.yield %v : tensor<1000xindex>
      } else {
        scf.yield %t : tensor<1000xindex>
      }
      scf.yield %u : tensor<1000xindex>
    }
    %x = tensor.extract %r[%c7] : tensor<1000xindex>
    return %x : index)"));
  EXPECT_EQ(summarize(run), "7");
  EXPECT_LT(run.steps, 10'000u);
}

TEST(Tensor, PadsConcatenatesAndGenerates) {
  EXPECT_EQ(withMatrix(R"(
    %p = tensor.pad %t low[0, 1] high[%c1, 0] {
    ^bb0(%i: index, %j: index):
      tensor.yield %nine : i32
    } : tensor<2x3xi32> to tensor<?x4xi32>
    %s = tensor.splat %nine : tensor<2x1xi32>
    %c = tensor.concat dim(1) %t, %s : (tensor<2x3xi32>, tensor<2x1xi32>) -> tensor<2x4xi32>
    %g = tensor.generate %c3 {
    ^bb0(%i: index):
      tensor.yield %i : index
    } : tensor<?xindex>
    return %p, %c, %g : tensor<?x4xi32>, tensor<2x4xi32>, tensor<?xindex>)"),
            "9 1 2 3 9 4 5 6 9 9 9 9 | 1 2 3 9 4 5 6 9 | 0 1 2");
}

TEST(Tensor, Reshapes) {
  EXPECT_EQ(withMatrix(R"(
    %flat = tensor.collapse_shape %t [[0, 1]] : tensor<2x3xi32> into tensor<6xi32>
    %tall = tensor.expand_shape %flat [[0, 1]] output_shape [3, 2] : tensor<6xi32> into tensor<3x2xi32>
    %x = tensor.extract %tall[%c1, %c0] : tensor<3x2xi32>
    %shape = tensor.from_elements %c1, %c6 : tensor<2xindex>
    %wide = tensor.reshape %t(%shape) : (tensor<2x3xi32>, tensor<2xindex>) -> tensor<?x?xi32>
    %n = tensor.dim %wide, %c1 : tensor<?x?xi32>
    return %x, %n : i32, index)"),
            "3 | 6");
}

TEST(Tensor, ChecksIndicesSizesAndCasts) {
  EXPECT_EQ(
      withMatrix("%x = tensor.extract %t[%c0, %c3] : tensor<2x3xi32> return"),
      "memory: out-of-bounds-read");
  EXPECT_EQ(withMatrix(R"(
    %s = tensor.extract_slice %t[0, %c1] [2, 2] [1, 2] : tensor<2x3xi32> to tensor<2x2xi32>
    return)"),
            "memory: out-of-bounds-slice");
  EXPECT_EQ(withMatrix(R"(
    %s = tensor.extract_slice %t[0, %c9] [2, %c0] [1, 1] : tensor<2x3xi32> to tensor<2x?xi32>
    return %s : tensor<2x?xi32>)"),
            "");
  EXPECT_EQ(evaluate(R"(%n = arith.subi %c0, %c1 : index
                        %e = tensor.empty(%n) : tensor<?xi8>
                        return)"),
            "memory: negative-size");
  EXPECT_EQ(evaluate(R"(%e = tensor.empty(%c3) : tensor<?xi8>
                        %c = tensor.cast %e : tensor<?xi8> to tensor<4xi8>
                        return)"),
            "memory: invalid-cast");
}

TEST(Linalg, MatmulAccumulatesIntoItsOutput) {
  EXPECT_EQ(withMatrix(R"(
    %e = tensor.empty() : tensor<3x2xi32>
    %b = linalg.transpose ins(%t : tensor<2x3xi32>) outs(%e : tensor<3x2xi32>) permutation = [1, 0]
    %o = tensor.empty() : tensor<2x2xi32>
    %f = linalg.fill ins(%nine : i32) outs(%o : tensor<2x2xi32>) -> tensor<2x2xi32>
    %r = linalg.matmul ins(%t, %b : tensor<2x3xi32>, tensor<3x2xi32>) outs(%f : tensor<2x2xi32>) -> tensor<2x2xi32>
    %u = linalg.matmul ins(%t, %b : tensor<2x3xi32>, tensor<3x2xi32>) outs(%o : tensor<2x2xi32>) -> tensor<2x2xi32>
    return %r, %u : tensor<2x2xi32>, tensor<2x2xi32>)"),
            "23 41 41 86 | ? ? ? ?");
}

TEST(Linalg, ReducesInOrderWithIndicesAndSeveralResults) {
  EXPECT_EQ(withMatrix(R"(
    %z = arith.constant dense<0> : tensor<2xi32>
    %y = arith.constant dense<0> : tensor<2xindex>
    %ten = arith.constant 10 : i32
    %r:2 = linalg.generic {
        indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i)>],
        iterator_types = ["parallel", "reduction"]}
        ins(%t : tensor<2x3xi32>) outs(%z, %y : tensor<2xi32>, tensor<2xindex>) {
    ^bb0(%x: i32, %digits: i32, %unused: index):
      %shifted = arith.muli %digits, %ten : i32
      %next = arith.addi %shifted, %x : i32
      %i = linalg.index 0 : index
      %j = linalg.index 1 : index
      %sum = arith.addi %i, %j : index
      linalg.yield %next, %sum : i32, index
    } -> (tensor<2xi32>, tensor<2xindex>)
    return %r#0, %r#1 : tensor<2xi32>, tensor<2xindex>)"),
            "123 456 | 2 3");
}

/// Reads [1, 2, 3, 4, 5, 6] at `index`, for i from 0 to 3.
static std::string readAt(const std::string &index) {
  return evaluate(R"(
    %fixed = arith.constant dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>
    %t = tensor.cast %fixed : tensor<6xi32> to tensor<?xi32>
    %e = tensor.empty(%c4) : tensor<?xi32>
    %r = linalg.generic {indexing_maps = [affine_map<(i) -> ()" +
                  index + R"()>, affine_map<(i) -> (i)>],
                         iterator_types = ["parallel"]}
        ins(%t : tensor<?xi32>) outs(%e : tensor<?xi32>) {
    ^bb0(%x: i32, %o: i32):
      linalg.yield %x : i32
    } -> tensor<?xi32>
    return %r : tensor<?xi32>)");
}

TEST(Linalg, FollowsAnyAffineMapWithinBounds) {
  EXPECT_EQ(readAt("5 - i"), "6 5 4 3");
  EXPECT_EQ(readAt("i floordiv 2 + 4"), "5 5 6 6");
  EXPECT_EQ(readAt("i * 2"), "memory: out-of-bounds-read");
  EXPECT_EQ(readAt("2 - i"), "memory: out-of-bounds-read");
  EXPECT_EQ(readAt("i mod 3 + 4"), "memory: out-of-bounds-read");
  EXPECT_EQ(readAt("i"), "memory: shape-mismatch");
}

TEST(Linalg, SeesItsOwnWritesToAnOverlappingBuffer) {
  EXPECT_EQ(evaluate(R"(
    %t = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
    %m = bufferization.to_buffer %t : tensor<4xi32> to memref<4xi32>
    %from = memref.subview %m[0] [3] [1] : memref<4xi32> to memref<3xi32, strided<[1]>>
    %to = memref.subview %m[1] [3] [1] : memref<4xi32> to memref<3xi32, strided<[1], offset: 1>>
    linalg.add ins(%from, %to : memref<3xi32, strided<[1]>>, memref<3xi32, strided<[1], offset: 1>>)
               outs(%to : memref<3xi32, strided<[1], offset: 1>>)
    return %m : memref<4xi32>)"),
            "1 3 6 10");
}

TEST(Linalg, CoversMorePointsThanRunAtOnce) {
  EXPECT_EQ(evaluate(R"(
    %e = tensor.empty() : tensor<37x19xindex>
    %t = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
        outs(%e : tensor<37x19xindex>) {
    ^bb0(%o: index):
      %i = linalg.index 0 : index
      %j = linalg.index 1 : index
      %p = arith.muli %i, %j : index
      linalg.yield %p : index
    } -> tensor<37x19xindex>
    %z = arith.constant dense<0> : tensor<index>
    %r = linalg.reduce { arith.addi } ins(%t : tensor<37x19xindex>) outs(%z : tensor<index>) dimensions = [0, 1]
    return %r : tensor<index>)"),
            std::to_string(666 * 171));
}

TEST(Tensor, GathersAndScattersSlices) {
  auto withColumns = [](const std::string &columns) {
    return withMatrix("%i = arith.constant dense<" + columns +
                      R"(> : tensor<2x1xindex>
      %g = tensor.gather %t[%i] gather_dims([1]) : (tensor<2x3xi32>, tensor<2x1xindex>) -> tensor<2x2xi32>
      %new = arith.constant dense<[[[7], [8]], [[9], [0]]]> : tensor<2x2x1xi32>
      %s = tensor.scatter %new into %t[%i] scatter_dims([1]) unique
          : (tensor<2x2x1xi32>, tensor<2x3xi32>, tensor<2x1xindex>) -> tensor<2x3xi32>
      return %g, %s : tensor<2x2xi32>, tensor<2x3xi32>)");
  };
  EXPECT_EQ(withColumns("[[2], [0]]"), "3 6 1 4 | 9 2 7 0 5 8");
  EXPECT_EQ(withColumns("[[2], [3]]"), "memory: out-of-bounds-read");
  EXPECT_EQ(withColumns("[[1], [1]]"), "undefined: duplicate-index");
}

TEST(Linalg, PacksAndUnpacks) {
  EXPECT_EQ(withMatrix(R"(
    %e = tensor.empty() : tensor<2x2x2xi32>
    %p = linalg.pack %t padding_value(%nine : i32) outer_dims_perm = [1, 0]
        inner_dims_pos = [1] inner_tiles = [2] into %e : tensor<2x3xi32> -> tensor<2x2x2xi32>
    %o = tensor.empty() : tensor<2x3xi32>
    %u = linalg.unpack %p outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2]
        into %o : tensor<2x2x2xi32> -> tensor<2x3xi32>
    return %p, %u : tensor<2x2x2xi32>, tensor<2x3xi32>)"),
            "1 2 4 5 3 9 6 9 | 1 2 3 4 5 6");
}

TEST(Linalg, SoftmaxRunsAlongItsDimension) {
  EXPECT_EQ(evaluate(R"(
    %t = arith.constant dense<[[3.0, 500.0], [3.0, -500.0]]> : tensor<2x2xf32>
    %r = linalg.softmax dimension(0) ins(%t : tensor<2x2xf32>) outs(%t : tensor<2x2xf32>) -> tensor<2x2xf32>
    return %r : tensor<2x2xf32>)"),
            "0.5 1 0.5 0");
}
