// Calls, branches, loops and the affine dialect.

#include "tests/unit/interpreter/Harness.h"

using namespace tilefuzz;
using namespace tilefuzz::test;

TEST(Func, Recurses) {
  std::string factorial = R"(
    func.func @factorial(%n: index) -> index {
      %one = arith.constant 1 : index
      %done = arith.cmpi sle, %n, %one : index
      cf.cond_br %done, ^exit(%one : index), ^step
    ^step:
      %less = arith.subi %n, %one : index
      %rest = call @factorial(%less) : (index) -> index
      %product = arith.muli %n, %rest : index
      cf.br ^exit(%product : index)
    ^exit(%result: index):
      return %result : index
    })";
  EXPECT_EQ(summarize(interpretMain(factorial + wrap(R"(
    %r = call @factorial(%c5) : (index) -> index
    return %r : index)"))),
            "120");
  EXPECT_EQ(summarize(interpretMain(factorial + wrap(R"(
    %n = arith.constant 100000 : index
    %r = call @factorial(%n) : (index) -> index
    return %r : index)"))),
            "limit: too-deep");
}

TEST(Cf, CarriesTensorsRoundALoop) {
  EXPECT_EQ(evaluate(R"(
    %zeros = arith.constant dense<0> : tensor<3xindex>
    cf.br ^loop(%c0, %zeros : index, tensor<3xindex>)
  ^loop(%i: index, %t: tensor<3xindex>):
    %next = arith.addi %i, %c1 : index
    %u = tensor.insert %next into %t[%i] : tensor<3xindex>
    %more = arith.cmpi ult, %next, %c3 : index
    cf.cond_br %more, ^loop(%next, %u : index, tensor<3xindex>), ^exit
  ^exit:
    return %t, %u, %zeros : tensor<3xindex>, tensor<3xindex>, tensor<3xindex>)"),
            "1 2 0 | 1 2 3 | 0 0 0");
}

TEST(Cf, SwitchesAndAsserts) {
  EXPECT_EQ(evaluate(R"(
    %flag = arith.constant -2 : i8
    cf.switch %flag : i8, [default: ^exit(%c0 : index), 1: ^exit(%c1 : index), -2: ^exit(%c2 : index)]
  ^exit(%r: index):
    return %r : index)"),
            "2");
  EXPECT_EQ(evaluate(R"(cf.assert %false, "no" return)"),
            "undefined: assertion-failed");
}

TEST(Scf, ForSwapsItsCarriedValuesAtOnce) {
  EXPECT_EQ(evaluate(R"(
    %r:2 = scf.for %i = %c1 to %c8 step %c3 iter_args(%a = %c0, %b = %c1) -> (index, index) {
      %sum = arith.addi %a, %i : index
      scf.yield %b, %sum : index, index
    }
    return %r#0, %r#1 : index, index)"),
            "5 | 8");
}

TEST(Scf, ForCountsToTheEndOfItsType) {
  EXPECT_EQ(evaluate(R"(
    %step = arith.constant 100 : i8
    %zero = arith.constant 0 : i8
    %top = arith.constant 255 : i8
    %r = scf.for unsigned %i = %zero to %top step %step iter_args(%last = %zero) -> i8 : i8 {
      scf.yield %i : i8
    }
    return %r : i8)"),
            "-56");
}

TEST(Scf, WhileIfAndSwitch) {
  EXPECT_EQ(evaluate(R"(
    %w = scf.while (%a = %c1) : (index) -> index {
      %more = arith.cmpi ult, %a, %c9 : index
      scf.condition(%more) %a : index
    } do {
    ^bb0(%b: index):
      %twice = arith.muli %b, %c2 : index
      scf.yield %twice : index
    }
    %i = scf.if %false -> index { scf.yield %c1 : index } else { scf.yield %c2 : index }
    %s = scf.index_switch %c7 -> index
      case 2 { scf.yield %c3 : index }
      default { scf.yield %c4 : index }
    %e = scf.execute_region -> index {
      cf.br ^next
    ^next:
      scf.yield %c5 : index
    }
    return %w, %i, %s, %e : index, index, index, index)"),
            "16 | 2 | 4 | 5");
}

TEST(Scf, ParallelReduces) {
  EXPECT_EQ(evaluate(R"(
    %r = scf.parallel (%i, %j) = (%c1, %c0) to (%c4, %c5) step (%c1, %c2) init (%c9) -> index {
      %p = arith.muli %i, %j : index
      scf.reduce(%p : index) {
      ^bb0(%a: index, %b: index):
        %sum = arith.addi %a, %b : index
        scf.reduce.return %sum : index
      }
    }
    return %r : index)"),
            "45");
}

TEST(Scf, ForallKeepsWhatItDoesNotInsert) {
  EXPECT_EQ(evaluate(R"(
    %t = arith.constant dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
    %r = scf.forall (%i) = (0) to (4) step (2) shared_outs(%o = %t) -> tensor<5xi32> {
      %s = tensor.extract_slice %o[%i] [2] [1] : tensor<5xi32> to tensor<2xi32>
      %q = arith.muli %s, %s : tensor<2xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %q into %o[%i] [2] [1] : tensor<2xi32> into tensor<5xi32>
      }
    }
    return %r, %t : tensor<5xi32>, tensor<5xi32>)"),
            "1 4 9 16 5 | 1 2 3 4 5");
}

TEST(Scf, ObservesConditionsBoundsAndSteps) {
  EXPECT_EQ(evaluate("%p = ub.poison : i1 scf.if %p {} return"),
            "undefined: poison-observed");
  EXPECT_EQ(evaluate(R"(%m = memref.alloca() : memref<index>
                        %n = memref.load %m[] : memref<index>
                        scf.for %i = %c0 to %n step %c1 {}
                        return)"),
            "memory: uninitialised-read");
  EXPECT_EQ(evaluate(R"(%zero = arith.subi %c1, %c1 : index
                        scf.for %i = %c0 to %c1 step %zero {}
                        return)"),
            "undefined: bad-step");
  EXPECT_EQ(evaluate(R"(%zero = arith.subi %c1, %c1 : index
                        scf.for %i = %c1 to %c0 step %zero {}
                        return)"),
            "undefined: bad-step");
}

TEST(Affine, RoundsTowardsNegativeInfinity) {
  EXPECT_EQ(evaluate(R"(
    %f = affine.apply affine_map<(i) -> ((i - 9) floordiv 4)>(%c2)
    %c = affine.apply affine_map<(i) -> ((i - 9) ceildiv 4)>(%c2)
    %m = affine.apply affine_map<(i)[s] -> ((i - 9) mod s)>(%c2)[%c4]
    %least = affine.min affine_map<(i)[s] -> (s - i, 4)>(%c2)[%c5]
    %most = affine.max affine_map<(i)[s] -> (s - i, 4)>(%c2)[%c5]
    return %f, %c, %m, %least, %most : index, index, index, index, index)"),
            "-2 | -1 | 1 | 3 | 4");
  EXPECT_EQ(
      evaluate(
          R"(%r = affine.apply affine_map<()[a, b] -> (a floordiv b)>()[%c1, %c0]
                        return %r : index)"),
      "undefined: division-by-zero");
}

TEST(Affine, LoopsConditionsAndAccesses) {
  EXPECT_EQ(evaluate(R"(
    %m = memref.alloc() : memref<5xindex>
    affine.for %i = max affine_map<() -> (0, 1)>() to min affine_map<() -> (9, 5)>() {
      affine.if affine_set<(i) : (i mod 2 == 0, i - 1 >= 0)>(%i) {
        affine.store %i, %m[4 - %i] : memref<5xindex>
      } else {
        affine.store %c7, %m[4 - %i] : memref<5xindex>
      }
    }
    %sum = affine.parallel (%i) = (0) to (4) reduce ("addi") -> i32 {
      %x = affine.load %m[%i] : memref<5xindex>
      %narrow = arith.index_cast %x : index to i32
      affine.yield %narrow : i32
    }
    %v = affine.vector_load %m[1] : memref<5xindex>, vector<2xindex>
    return %m, %sum, %v : memref<5xindex>, i32, vector<2xindex>)"),
            "4 7 2 7 ? | 20 | 7 2");
}

TEST(Affine, LinearizesAndBack) {
  EXPECT_EQ(evaluate(R"(
    %l = affine.linearize_index [%c1, %c2, %c3] by (2, %c3, 5) : index
    %r:3 = affine.delinearize_index %l into (4, %c2) : index, index, index
    return %l, %r#0, %r#1, %r#2 : index, index, index, index)"),
            "28 | 3 | 2 | 0");
}
