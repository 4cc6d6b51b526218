// Every mutation gives valid programs, and none needs to know an op by name.

#include "generators/mutate/Mutate.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/case/Source.h"
#include "tests/unit/generators/Sample.h"

#include "mlir/IR/Verifier.h"
#include "gmock/gmock.h"

using namespace mlir;
using namespace tilefuzz;

static Case readKernel(StringRef text) {
  return {{}, cantFail(parseModule(text, getContext(), "kernel"))};
}

/// The texts of the mutants, by mutation.
static std::map<std::string, std::string> mutateOften(const Case &parent) {
  std::map<std::string, std::string> texts;
  Choices choices = Choices::fromSeed(1, 0);
  for (unsigned count = 0; count < 8000; ++count) {
    Case mutant = parent.clone();
    if (std::optional<StringRef> name =
            mutateProgram(mutant, choices, [&] { return parent.clone(); })) {
      EXPECT_TRUE(succeeded(verify(*mutant.program))) << name->str();
      texts[name->str()] += printCase(mutant);
    }
  }
  return texts;
}

TEST(Mutation, EachOneApplies) {
  std::map<std::string, std::string> texts = mutateOften(readKernel(R"(
    func.func @kernel(%m: memref<8x6xi32>, %out: memref<4x3xi32>) -> i32 {
      %c1 = arith.constant 1 : index
      %view = memref.subview %m[1, 0] [4, 3] [1, 1]
          : memref<8x6xi32> to memref<4x3xi32, strided<[6, 1], offset: 6>>
      memref.copy %view, %out
          : memref<4x3xi32, strided<[6, 1], offset: 6>> to memref<4x3xi32>
      %x = memref.load %m[%c1, %c1] : memref<8x6xi32>
      %y = memref.load %out[%c1, %c1] : memref<4x3xi32>
      %q = arith.divsi %x, %y : i32
      return %q : i32
    })"));
  for (StringRef name : getMutationNames())
    EXPECT_TRUE(texts.contains(name.str())) << name.str();
  EXPECT_THAT(texts["dynamic-size"], testing::HasSubstr("memref<?x3xi32>"));
  EXPECT_THAT(texts["sibling-op"], testing::HasSubstr("arith.remui"));
  EXPECT_THAT(texts["toggle-attribute"], testing::HasSubstr("exact"));
}

TEST(Mutation, ServesADialectThatItDoesNotKnow) {
  std::map<std::string, std::string> texts = mutateOften(readKernel(R"(
    func.func @kernel(%a: tensor<4x6xf32>, %b: tensor<4x6xf32>) -> tensor<4x6xf32> {
      %0 = tosa.maximum %a, %b : (tensor<4x6xf32>, tensor<4x6xf32>) -> tensor<4x6xf32>
      %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<4x6xf32>) -> tensor<4x6xf32>
      return %1 : tensor<4x6xf32>
    })"));
  using testing::HasSubstr;
  EXPECT_THAT(texts["change-attribute"], HasSubstr("axis = 1"));
  EXPECT_THAT(texts["change-attribute"], HasSubstr("IGNORE"));
  EXPECT_THAT(texts["sibling-op"], HasSubstr("tosa.minimum"));
  EXPECT_THAT(texts["change-size"], HasSubstr("tensor<4x1xf32>"));
  EXPECT_THAT(texts["change-type"], HasSubstr("tensor<4x6xf16>"));
}

TEST(Mutation, KeepsParallelIterationsIndependent) {
  std::map<std::string, std::string> texts = mutateOften(readKernel(R"(
    func.func @kernel(%a: tensor<4xi32>, %sum: tensor<i32>) -> tensor<i32> {
      %r = linalg.generic {
          indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
          iterator_types = ["reduction"]}
          ins(%a : tensor<4xi32>) outs(%sum : tensor<i32>) {
      ^bb0(%x: i32, %total: i32):
        %next = arith.addi %x, %total overflow<nsw> : i32
        linalg.yield %next : i32
      } -> tensor<i32>
      return %r : tensor<i32>
    })"));
  EXPECT_THAT(texts["change-attribute"], testing::HasSubstr("overflow<nuw>"));
  EXPECT_THAT(texts["change-attribute"],
              testing::Not(testing::HasSubstr("parallel")));
}
