// Buffers: views, lifetime, bounds and races.

#include "tests/unit/interpreter/Harness.h"

using namespace tilefuzz;
using namespace tilefuzz::test;

static const std::string globals = R"(
  memref.global constant @table : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
)";

/// With %m, a heap copy of %table, and the i32 %nine.
static Interpretation runWithBuffer(const std::string &body) {
  return interpretMain(globals + wrap(R"(
    %table = memref.get_global @table : memref<2x3xi32>
    %m = bufferization.clone %table : memref<2x3xi32> to memref<2x3xi32>
    %nine = arith.constant 9 : i32
  )" + body));
}

static std::string withBuffer(const std::string &body) {
  return summarize(runWithBuffer(body));
}

TEST(Views, ShareTheirBuffer) {
  EXPECT_EQ(withBuffer(R"(
    %t = memref.transpose %m (i, j) -> (j, i) : memref<2x3xi32> to memref<3x2xi32, strided<[1, 3]>>
    %row = memref.subview %t[2, 0] [1, 2] [1, 1] : memref<3x2xi32, strided<[1, 3]>> to memref<2xi32, strided<[3], offset: 2>>
    memref.store %nine, %row[%c1] : memref<2xi32, strided<[3], offset: 2>>
    %base, %offset, %size, %stride = memref.extract_strided_metadata %row
        : memref<2xi32, strided<[3], offset: 2>> -> memref<i32>, index, index, index
    %again = memref.reinterpret_cast %base to offset: [1], sizes: [3], strides: [2]
        : memref<i32> to memref<3xi32, strided<[2], offset: 1>>
    %flat = memref.collapse_shape %m [[0, 1]] : memref<2x3xi32> into memref<6xi32>
    %tall = memref.expand_shape %flat [[0, 1]] output_shape [3, 2] : memref<6xi32> into memref<3x2xi32>
    %x = memref.load %tall[%c1, %c1] : memref<3x2xi32>
    return %offset, %stride, %again, %x : index, index, memref<3xi32, strided<[2], offset: 1>>, i32)"),
            "2 | 3 | 2 4 9 | 4");
}

TEST(Views, BoundAccessesByTheirOwnSizesAndByTheBuffer) {
  EXPECT_EQ(
      withBuffer("memref.store %nine, %m[%c0, %c3] : memref<2x3xi32> return"),
      "memory: out-of-bounds-write");
  EXPECT_EQ(withBuffer(R"(
    %long = memref.reinterpret_cast %m to offset: [0], sizes: [9], strides: [1] : memref<2x3xi32> to memref<9xi32>
    %x = memref.load %long[%c6] : memref<9xi32>
    return)"),
            "memory: out-of-bounds-read");
  EXPECT_EQ(withBuffer(R"(
    %s = memref.subview %m[0, 0] [2, %c4] [1, 1] : memref<2x3xi32> to memref<2x?xi32, strided<[3, 1]>>
    return)"),
            "memory: out-of-bounds-slice");
}

TEST(Views, MayLieOutOfBoundsWhileTheyAreNotUsed) {
  auto withTrips = [](const std::string &trips, const std::string &offset) {
    return withBuffer(R"(
      scf.for %row = %c0 to %c2 step %c1 {
        %offset = arith.subi )" +
                      offset + R"(, %row : index
        %s = memref.subview %m[0, %offset] [1, %c2] [1, 1] : memref<2x3xi32> to memref<?xi32, strided<[1], offset: ?>>
        %size = memref.dim %s, %c0 : memref<?xi32, strided<[1], offset: ?>>
        %last = arith.subi %size, %c1 : index
        scf.for %i = %c0 to )" +
                      trips + R"( step %c1 {
          memref.store %nine, %m[%c0, %last] : memref<2x3xi32>
        }
      }
      %x = memref.load %m[%c0, %c1] : memref<2x3xi32>
      return %x : i32)");
  };
  EXPECT_EQ(withTrips("%c0", "%c9"), "2");
  EXPECT_EQ(withTrips("%c1", "%c9"), "memory: out-of-bounds-slice");
  // Only the first view is out of bounds, and only the second is used.
  EXPECT_EQ(withTrips("%row", "%c2"), "9");
}

TEST(Views, CastsAndCollapsesCheckTheLayout) {
  std::string columns = R"(
    %s = memref.subview %m[0, 0] [2, 2] [%c1, 1] : memref<2x3xi32> to memref<2x2xi32, strided<[?, 1]>>
  )";
  EXPECT_EQ(withBuffer(columns + R"(
    %c = memref.cast %s : memref<2x2xi32, strided<[?, 1]>> to memref<2x2xi32>
    return)"),
            "memory: invalid-cast");
  EXPECT_EQ(withBuffer(columns + R"(
    %c = memref.collapse_shape %s [[0, 1]] : memref<2x2xi32, strided<[?, 1]>> into memref<4xi32, strided<[1]>>
    return)"),
            "memory: not-contiguous");
}

TEST(Views, GiveBytesAType) {
  std::string views = R"(
    %bytes = memref.alloc() : memref<12xi8>
    %all = memref.view %bytes[%c0][] : memref<12xi8> to memref<3xi32>
    %tail = memref.view %bytes[%c4][%c3] : memref<12xi8> to memref<?xi32>
  )";
  EXPECT_EQ(withBuffer(views + R"(memref.store %nine, %tail[%c1] : memref<?xi32>
                                  return %all : memref<3xi32>)"),
            "? ? 9");
  EXPECT_EQ(withBuffer(views +
                       "memref.store %nine, %tail[%c2] : memref<?xi32> return"),
            "memory: out-of-bounds-write");
  EXPECT_EQ(
      withBuffer(
          views +
          "memref.dealloc %bytes : memref<12xi8> return %all : memref<3xi32>"),
      "memory: use-after-free");
}

TEST(Views, OfSeveralTypesSeeEachOthersWrites) {
  std::string views = R"(
    %bytes = memref.alloc() : memref<8xi8>
    %ints = memref.view %bytes[%c0][] : memref<8xi8> to memref<2xi32>
    %reals = memref.view %bytes[%c0][] : memref<8xi8> to memref<2xf32>
    %one = arith.constant 1.0 : f32
    %seven = arith.constant 7 : i8
    memref.store %one, %reals[%c1] : memref<2xf32>
  )";
  EXPECT_EQ(
      withBuffer(views + "return %bytes, %ints : memref<8xi8>, memref<2xi32>"),
      "? ? ? ? 0 0 -128 63 | ? 1065353216");
  EXPECT_EQ(
      withBuffer(views + R"(memref.store %seven, %bytes[%c4] : memref<8xi8>
                                  memref.store %seven, %bytes[%c0] : memref<8xi8>
                                  return %ints : memref<2xi32>)"),
      "? 1065353223");
  EXPECT_EQ(withBuffer(views + R"(
    %first = memref.view %bytes[%c0][] : memref<8xi8> to memref<1xi32>
    %second = memref.view %bytes[%c4][] : memref<8xi8> to memref<1xf32>
    linalg.copy ins(%second : memref<1xf32>) outs(%first : memref<1xi32>)
    return %bytes : memref<8xi8>)"),
            "1 0 0 0 0 0 -128 63");
  EXPECT_EQ(withBuffer(views + R"(memref.dealloc %ints : memref<2xi32>
                                  %x = memref.load %reals[%c1] : memref<2xf32>
                                  return)"),
            "memory: use-after-free");
  EXPECT_EQ(withBuffer(views + "%bits = memref.view %bytes[%c0][] : "
                               "memref<8xi8> to memref<8xi1> return"),
            "unsupported: type-punning");
}

TEST(Views, MoveEveryByteOfAnI128) {
  EXPECT_EQ(evaluate(R"(
    %bytes = memref.alloc() : memref<32xi8>
    %wide = memref.view %bytes[%c0][] : memref<32xi8> to memref<2xi128>
    %large = arith.constant 0x100f0e0d0c0b0a090807060504030201 : i128
    memref.store %large, %wide[%c0] : memref<2xi128>
    %zero = arith.constant 0 : i8
    memref.store %zero, %bytes[%c9] : memref<32xi8>
    %changed = memref.load %wide[%c0] : memref<2xi128>
    memref.store %changed, %wide[%c1] : memref<2xi128>
    %small = arith.constant -2 : i128
    memref.store %small, %wide[%c0] : memref<2xi128>
    return %bytes : memref<32xi8>)"),
            "-2 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 "
            "1 2 3 4 5 6 7 8 9 0 11 12 13 14 15 16");
}

TEST(Dma, StridesThroughTheSlowerMemory) {
  auto transfer = [](const std::string &dma) {
    return withBuffer(R"(
      %fast = memref.alloc() : memref<5xi32, 1>
      %tag = memref.alloc() : memref<1xi32>
    )" + dma + R"(
      memref.dma_wait %tag[%c0], %c4 : memref<1xi32>
      return %m, %fast : memref<2x3xi32>, memref<5xi32, 1>)");
  };
  std::string in = " : memref<2x3xi32>, memref<5xi32, 1>, memref<1xi32>\n";
  EXPECT_EQ(transfer("affine.dma_start %m[0, 1], %fast[1], %tag[0], %c4" + in),
            "1 2 3 4 5 6 | ? 2 3 4 5");
  EXPECT_EQ(
      transfer(
          "affine.dma_start %m[0, 1], %fast[0], %tag[0], %c4, %c3, %c2" + in +
          "memref.dma_start %fast[%c0], %m[%c0, %c0], %c4, %tag[%c0], %c3, %c2"
          " : memref<5xi32, 1>, memref<2x3xi32>, memref<1xi32>"),
      "2 3 3 5 6 6 | 2 3 5 6 ?");
  EXPECT_EQ(
      transfer("affine.dma_start %m[0, 2], %fast[0], %tag[0], %c4, %c3, %c2" +
               in),
      "memory: out-of-bounds-read");
  EXPECT_EQ(transfer("affine.dma_start %m[0, 0], %fast[2], %tag[0], %c4" + in),
            "memory: out-of-bounds-write");
}

TEST(Lifetime, FindsEachMisuse) {
  std::string free = "memref.dealloc %m : memref<2x3xi32>\n";
  EXPECT_EQ(
      withBuffer(free +
                 "%x = memref.load %m[%c0, %c0] : memref<2x3xi32> return"),
      "memory: use-after-free");
  EXPECT_EQ(withBuffer(free + "return %m : memref<2x3xi32>"),
            "memory: use-after-free");
  EXPECT_EQ(withBuffer(free + free + "return"), "memory: double-free");
  EXPECT_EQ(withBuffer("memref.dealloc %table : memref<2x3xi32> return"),
            "memory: invalid-free");
  EXPECT_EQ(
      withBuffer(
          "memref.copy %m, %table : memref<2x3xi32> to memref<2x3xi32> return"),
      "memory: write-to-constant");
}

TEST(Lifetime, StackBuffersEndWithTheirScope) {
  EXPECT_EQ(
      evaluate("%s = memref.alloca() : memref<i8> return %s : memref<i8>"),
      "memory: use-after-free");
  EXPECT_EQ(evaluate("%s = memref.alloca() : memref<i8> memref.dealloc %s : "
                     "memref<i8> return"),
            "memory: invalid-free");
  EXPECT_EQ(evaluate(R"(
    %s = memref.alloca_scope -> memref<i8> {
      %inner = memref.alloca() : memref<i8>
      memref.alloca_scope.return %inner : memref<i8>
    }
    %x = memref.load %s[] : memref<i8>
    return)"),
            "memory: use-after-free");
}

TEST(Lifetime, CountsLeaks) {
  EXPECT_EQ(runWithBuffer("return").leakedBuffers, 1u);
  EXPECT_EQ(runWithBuffer("return %m, %m : memref<2x3xi32>, memref<2x3xi32>")
                .leakedBuffers,
            0u);
  EXPECT_EQ(
      runWithBuffer("memref.dealloc %m : memref<2x3xi32> return").leakedBuffers,
      0u);
}

TEST(Lifetime, ConditionalDeallocationSparesWhatIsRetained) {
  Interpretation run = runWithBuffer(R"(
    %n = memref.alloc() : memref<i8>
    %owned:2 = bufferization.dealloc (%m, %n, %n : memref<2x3xi32>, memref<i8>, memref<i8>)
        if (%true, %true, %true) retain (%m, %table : memref<2x3xi32>, memref<2x3xi32>)
    return %owned#0, %owned#1, %m : i1, i1, memref<2x3xi32>)");
  EXPECT_EQ(summarize(run), "1 | 0 | 1 2 3 4 5 6");
  EXPECT_EQ(run.leakedBuffers, 0u);
}

TEST(Lifetime, ReallocKeepsTheContents) {
  Interpretation run = interpretMain(wrap(R"(
    %m = memref.alloc() : memref<1xindex>
    memref.store %c7, %m[%c0] : memref<1xindex>
    %r = memref.realloc %m(%c2) : memref<1xindex> to memref<?xindex>
    return %r : memref<?xindex>)"));
  EXPECT_EQ(summarize(run), "7 ?");
  EXPECT_EQ(run.leakedBuffers, 0u);
}

TEST(Alignment, MustBePromisedByTheAllocation) {
  std::string assume = " : memref<4xf32> %a = memref.assume_alignment %m, 64 : "
                       "memref<4xf32> return";
  EXPECT_EQ(evaluate("%m = memref.alloc() {alignment = 64}" + assume), "");
  EXPECT_EQ(evaluate("%m = memref.alloc()" + assume), "memory: misaligned");
}

/// Runs `body` for %i from 0 to 2, in parallel.
static std::string inParallel(const std::string &body) {
  return withBuffer("scf.parallel (%i) = (%c0) to (%c3) step (%c1) {\n" + body +
                    "\n} return %m : memref<2x3xi32>");
}

TEST(Races, NeedTwoIterationsAndAWrite) {
  EXPECT_EQ(inParallel(R"(%x = memref.load %m[%c0, %c2] : memref<2x3xi32>
                          %y = memref.load %m[%c1, %i] : memref<2x3xi32>
                          %sum = arith.addi %x, %y : i32
                          memref.store %sum, %m[%c1, %i] : memref<2x3xi32>)"),
            "1 2 3 7 8 9");
  EXPECT_EQ(inParallel("memref.store %nine, %m[%c0, %c0] : memref<2x3xi32>"),
            "race: write-write-race");
  for (std::string column : {"%c0", "%c2"})
    EXPECT_EQ(
        inParallel("%x = memref.load %m[%c0, " + column + R"(] : memref<2x3xi32>
                         memref.store %x, %m[%c0, %i] : memref<2x3xi32>)"),
        "race: read-write-race");
}

TEST(Races, SparePrivateBuffersAtomicsAndSelfCopies) {
  EXPECT_EQ(inParallel(R"(%own = memref.alloca() : memref<i32>
                          memref.store %nine, %own[] : memref<i32>
                          memref.copy %m, %m : memref<2x3xi32> to memref<2x3xi32>
                          %old = memref.atomic_rmw addi %nine, %m[%c0, %c0] : (i32, memref<2x3xi32>) -> i32)"),
            "28 2 3 4 5 6");
}

TEST(Races, AreFoundAtEachDepthButNotBetweenLoops) {
  auto nested = [](const std::string &indices) {
    std::string loop = "scf.forall (%j) in (2) { memref.store %nine, %m[" +
                       indices + "] : memref<2x3xi32> }\n";
    return inParallel(loop + loop);
  };
  EXPECT_EQ(nested("%j, %i"), "9 9 9 9 9 9");
  EXPECT_EQ(nested("%c0, %i"), "race: write-write-race");
  EXPECT_EQ(nested("%j, %c0"), "race: write-write-race");
}

TEST(Races, AreFoundInLinalgOpsAndParallelInserts) {
  EXPECT_EQ(withBuffer(R"(
    affine.parallel (%i) = (0) to (2) { linalg.fill ins(%nine : i32) outs(%m : memref<2x3xi32>) }
    return)"),
            "race: write-write-race");
  EXPECT_EQ(evaluate(R"(
    %e = tensor.empty() : tensor<3xi8>
    %s = arith.constant dense<1> : tensor<2xi8>
    %r = scf.forall (%i) in (2) shared_outs(%o = %e) -> tensor<3xi8> {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %s into %o[%i] [2] [1] : tensor<2xi8> into tensor<3xi8>
      }
    }
    return)"),
            "race: write-write-race");
}
