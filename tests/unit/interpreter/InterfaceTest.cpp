// Arguments, messages, limits, and what the interpreter lacks.

#include "tests/unit/interpreter/Harness.h"

using namespace tilefuzz;
using namespace tilefuzz::test;

TEST(Arguments, KeepTheirLayout) {
  std::string source = R"(
    !view = memref<?xi8, strided<[?], offset: ?>>
    func.func @main(%m: !view, %x: i8) -> (index, index) {
      %c1 = arith.constant 1 : index
      memref.store %x, %m[%c1] : !view
      %base, %offset, %size, %stride = memref.extract_strided_metadata %m : !view -> memref<i8>, index, index, index
      return %offset, %stride : index, index
    })";
  Argument view{{ElementType::I8, {3}, {1, 2, 3}}, 5, {2}};
  Argument scalar{{ElementType::I8, {}, {0xff}}};
  EXPECT_EQ(summarize(interpretMain(source, {view, scalar})), "5 | 2 | 1 -1 3");
  EXPECT_EQ(summarize(interpretMain(source, {scalar, view})),
            "unsupported: bad-argument");
  EXPECT_EQ(summarize(interpretMain(source, {view})),
            "unsupported: bad-argument");
}

TEST(Arguments, AreAlignedButNotOwned) {
  EXPECT_EQ(summarize(interpretMain(R"(
    func.func @main(%m: memref<i8>) {
      %a = memref.assume_alignment %m, 4096 : memref<i8>
      memref.dealloc %a : memref<i8>
      return
    })",
                                    Argument{{ElementType::I8, {}, {1}}})),
            "memory: invalid-free");
}

TEST(Messages, NameTheOpItsPlaceAndTheIndices) {
  Interpretation run = interpretMain(
      wrap("%m = memref.alloc() : memref<2x3xi8>\n"
           "%x = memref.load %m[%c1, %c3] : memref<2x3xi8> return"));
  EXPECT_EQ(
      run.message,
      "'memref.load' at test.mlir:3:6: read at [1, 3] is outside sizes [2, 3]");
}

TEST(Limits, RefuseHugeValuesBeforeAllocating) {
  for (std::string op : {"tensor.empty() : tensor<4294967296x4294967296xi8>",
                         "memref.alloc() : memref<4294967296x4294967296xi8>",
                         "memref.alloca() : memref<16777217xi8>",
                         "arith.constant dense<0> : vector<65536x65536xi8>"})
    EXPECT_EQ(evaluate("%x = " + op + " return"), "limit: too-many-elements")
        << op;
}

TEST(Limits, EndAnEndlessLoop) {
  EXPECT_EQ(summarize(interpretMain(wrap("cf.br ^loop ^loop: cf.cond_br %true, "
                                         "^loop, ^exit ^exit: return"),
                                    {}, {.maxSteps = 1000})),
            "limit: too-many-steps");
}

static std::string findLacking(const std::string &source) {
  auto module = parse(source);
  if (!module)
    return "invalid";
  return findUninterpretable(module->lookupSymbol<mlir::func::FuncOp>("main"))
      .value_or("nothing");
}

TEST(Unsupported, IsNamedWithoutRunning) {
  std::string callees = R"(
    func.func private @abort()
    func.func @lane() {
      %t = gpu.lane_id
      return
    })";
  EXPECT_EQ(findLacking(callees + wrap("call @main() : () -> () return")),
            "nothing");
  EXPECT_EQ(findLacking(callees + wrap("call @lane() : () -> () return")),
            "op 'gpu.lane_id'");
  EXPECT_EQ(findLacking(callees + wrap("call @abort() : () -> () return")),
            "external function '@abort'");
  EXPECT_EQ(findLacking(wrap("%x = arith.constant 1 : i256 return")),
            "type 'i256'");
  EXPECT_EQ(
      findLacking(wrap(
          "%x = arith.constant 1 : i128 %y = arith.addi %x, %x : i128 return")),
      "type 'i128'");
  EXPECT_EQ(summarize(interpretMain(callees +
                                    wrap("call @lane() : () -> () return"))),
            "unsupported: unsupported-op");
  EXPECT_EQ(summarize(interpretMain(callees +
                                    wrap("call @abort() : () -> () return"))),
            "unsupported: external-call");
}
