// Open arguments get sizes, scalars and data that are defined and lively.

#include "oracle/inputs/DataSets.h"
#include "oracle/case/Context.h"
#include "oracle/case/Source.h"

#include <gmock/gmock.h>

using namespace mlir;
using namespace tilefuzz;
using namespace testing;

namespace {

using Sets = std::vector<DataSet>;

class DataSetsTest : public Test {
protected:
  llvm::Expected<Sets> tryToChoose(StringRef text, const Inputs &given = {},
                                   const LoopLimits &loopLimits = {}) {
    auto parsed = parseModule(text, *context, "test");
    if (!parsed)
      return parsed.takeError();
    return chooseDataSets((*parsed)->lookupSymbol<func::FuncOp>("f"), given, {},
                          loopLimits);
  }
  /// Also expects that each set is defined, and that it replays alone. Leaves
  /// out the probes.
  Sets choose(StringRef text, const Inputs &given = {},
              const LoopLimits &loopLimits = {}) {
    llvm::Expected<Sets> sets = tryToChoose(text, given, loopLimits);
    if (!sets)
      llvm::reportFatalUsageError(sets.takeError());
    for (const DataSet &set : *sets) {
      EXPECT_EQ(set.reference.status, Interpretation::Status::Finished)
          << set.reference.message;
      EXPECT_THAT(llvm::cantFail(tryToChoose(text, set.inputs)),
                  ElementsAre(Field(&DataSet::inputs, set.inputs)));
    }
    std::erase_if(*sets, std::mem_fn(&DataSet::isProbe));
    return std::move(*sets);
  }
  std::string getError(const std::string &type, const Inputs &given = {}) {
    return llvm::toString(
        tryToChoose("func.func @f(%x: " + type + ") { return }", given)
            .takeError());
  }

  std::unique_ptr<MLIRContext> context = createContext();
};

int64_t getScalar(const DataSet &set, unsigned argument) {
  return std::get<int64_t>(set.inputs.at(argument).values[0]);
}

constexpr StringLiteral matmul = R"(
  !m = memref<?x?xf32, strided<[?, ?], offset: ?>>
  func.func @f(%a: !m, %b: !m, %c: !m) {
    linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m)
    return
  })";

TEST_F(DataSetsTest, GivesUnrelatedSizesAndOpenLayoutsOddValues) {
  Sets sets = choose(matmul);
  ASSERT_EQ(sets.size(), 3u);
  EXPECT_THAT(sets[0].arguments[0].data.shape, ElementsAre(13, 7));
  EXPECT_THAT(sets[0].arguments[1].data.shape, ElementsAre(7, 11));
  EXPECT_GT(sets[0].arguments[0].offset, 0);
  EXPECT_THAT(sets[0].arguments[0].strides, Each(Gt(1)));
  EXPECT_FALSE(sets[0].reference.hasRounded);
  EXPECT_THAT(sets[1].inputs[2].values, Each(ResultOf(toDouble, Lt(0))));
}

TEST_F(DataSetsTest, FollowsGivenShapesAndLoopLimits) {
  Inputs given{{1, {std::vector<int64_t>{100, 2}, {}}}};
  for (const DataSet &set : choose(matmul, given, {{{4, 2, 128}}}))
    EXPECT_THAT(set.arguments[0].data.shape, ElementsAre(Le(4), 100));
}

TEST_F(DataSetsTest, SolvesConvolutionsAndReshapes) {
  for (const DataSet &set : choose(R"(
    !t = tensor<?xf32>
    func.func @f(%x: tensor<?x?xf32>, %k: !t, %o: tensor<32xf32>) -> tensor<32xf32> {
      %in = tensor.collapse_shape %x [[0, 1]] : tensor<?x?xf32> into !t
      %r = linalg.conv_1d ins(%in, %k : !t, !t) outs(%o : tensor<32xf32>) -> tensor<32xf32>
      return %r : tensor<32xf32>
    })"))
    EXPECT_EQ(set.arguments[0].data.bits.size(),
              31 + set.arguments[1].data.bits.size());
}

TEST_F(DataSetsTest, VariesTripsMasksAndFlags) {
  Sets sets = choose(R"(
    func.func @f(%m: memref<8xi32>, %n: index, %at: index, %k: index, %b: i1) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %mask = vector.create_mask %k : vector<6xi1>
      %v = arith.constant dense<1> : vector<6xi32>
      scf.for %i = %c0 to %n step %c1 {
        vector.maskedstore %m[%at], %mask, %v : memref<8xi32>, vector<6xi1>, vector<6xi32>
      }
      return
    })");
  ASSERT_EQ(sets.size(), 5u);
  EXPECT_GT(getScalar(sets[0], 1), 1);
  EXPECT_THAT(getScalar(sets[0], 3), AllOf(Gt(0), Lt(6)));
  EXPECT_NE(getScalar(sets[0], 4), getScalar(sets[1], 4));
  EXPECT_THAT(sets[2].arguments[0].data.bits, Each(Ge(1u << 31)));
  EXPECT_EQ(getScalar(sets[4], 1), 0);
  EXPECT_GT(getScalar(sets[4], 2), 1000);
}

TEST_F(DataSetsTest, FindsIndicesAndDomains) {
  Sets sets = choose(R"(
    func.func @f(%x: tensor<5xf32>, %at: tensor<4xindex>) -> tensor<4xf32> {
      %r = tensor.generate {
      ^bb0(%i: index):
        %j = tensor.extract %at[%i] : tensor<4xindex>
        %v = tensor.extract %x[%j] : tensor<5xf32>
        %log = math.log %v : f32
        tensor.yield %log : f32
      } : tensor<4xf32>
      return %r : tensor<4xf32>
    })");
  EXPECT_EQ(sets[0].name, "all positive");
  EXPECT_THAT(sets[0].arguments[1].data.bits, Contains(Gt(1u)));
}

TEST_F(DataSetsTest, NamesWhatCannotBePassed) {
  for (const char *type :
       {"complex<f32>", "tensor<4xi256>", "tensor<2xvector<2xf32>>",
        "memref<4xf32, strided<[0]>>"})
    EXPECT_THAT(getError(type), HasSubstr(type));
  EXPECT_THAT(getError("tensor<4294967296x4294967296xi8>"), HasSubstr("limit"));
  EXPECT_THAT(getError("i8", {{1, {}}}), HasSubstr("no argument 1"));
  EXPECT_THAT(getError("i8", {{0, {std::nullopt, {int64_t(256)}}}}),
              HasSubstr("cannot hold 256"));
  EXPECT_THAT(
      getError("tensor<?x3xi8>", {{0, {std::vector<int64_t>{2, 4}, {}}}}),
      HasSubstr("shape 2x4"));
}

} // namespace
