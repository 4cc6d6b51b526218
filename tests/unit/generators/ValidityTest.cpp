// Any choices give a well-formed case, and the same one every time.

#include "oracle/case/CaseFormat.h"
#include "oracle/case/Context.h"
#include "tests/unit/generators/Sample.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "gmock/gmock.h"

#include <numeric>
#include <set>

using namespace mlir;
using namespace tilefuzz;

static unsigned countStructuredOps(const Case &theCase) {
  unsigned count = 0;
  getEntry(theCase).walk([&](linalg::LinalgOp) { ++count; });
  return count;
}

TEST(Validity, ProgramsVerify) {
  forEachCase([](const Case &theCase) {
    EXPECT_TRUE(succeeded(verify(theCase.program.get())));
  });
}

TEST(Validity, StepsParse) {
  forEachCase([](const Case &theCase) {
    ASSERT_TRUE(theCase.schedule);
    for (const Step &step : *theCase.schedule) {
      OpPassManager passes(ModuleOp::getOperationName());
      if (step.kind == Step::Kind::Passes)
        EXPECT_TRUE(succeeded(parsePassPipeline(step.text, passes)));
      else
        EXPECT_TRUE(parseSourceString<ModuleOp>(step.text, &getContext()));
    }
  });
}

TEST(Validity, CasesSurviveTheirFiles) {
  forEachCase([](const Case &theCase) {
    std::string text = printCase(theCase);
    llvm::Expected<Case> read = parseCase(text, getContext());
    ASSERT_TRUE(bool(read)) << toString(read.takeError());
    EXPECT_EQ(printCase(*read), text);
  });
}

static void expectSettled(Type type, const Input &input) {
  EXPECT_THAT(input.values.size(),
              testing::AllOf(testing::Ge(1u), testing::Le(100u)));
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return;
  ASSERT_TRUE(input.shape || shaped.hasStaticShape());
  std::vector<int64_t> shape = input.shape.value_or(shaped.getShape().vec());
  // Values that repeat must not do so in step with a dimension.
  int64_t period = input.values.size();
  if (period < ShapedType::getNumElements(shape))
    for (int64_t size : shape)
      EXPECT_EQ(std::gcd(size, period), 1);
}

TEST(Validity, EveryInputIsSettledButThoseOfScalarPrograms) {
  forEachCase([](const Case &theCase) {
    ArrayRef<Type> types = getEntry(theCase).getArgumentTypes();
    for (auto [number, type] : llvm::enumerate(types))
      EXPECT_TRUE(theCase.inputs.contains(number) ||
                  (type.isIntOrFloat() && !hasOp(theCase, "linalg.yield")));
    for (const auto &[number, input] : theCase.inputs)
      expectSettled(types[number], input);
  });
}

TEST(Validity, ChainsHaveAtMostEightOps) {
  std::set<unsigned> counts;
  for (const Case &theCase : getSample(Generator::Chains))
    counts.insert(countStructuredOps(theCase));
  EXPECT_THAT(counts, testing::ElementsAre(1, 2, 3, 4, 5, 6, 7, 8));
}

TEST(Validity, HostCasesHaveNoScalableVectors) {
  for (unsigned index = 0; index < 1000; ++index) {
    Profile profile = index % 2 ? Profile::Upstream : Profile::Pipeline;
    Case theCase = generate(Choices::fromSeed(2, index),
                            {.target = Target::Host, .profile = profile});
    EXPECT_EQ(theCase.machine.target, Target::Host);
    getEntry(theCase).walk([](Operation *op) {
      for (Type type : op->getResultTypes())
        if (auto vector = dyn_cast<VectorType>(type))
          EXPECT_FALSE(vector.isScalable());
    });
    for (const Step &step : *theCase.schedule) {
      if (StringRef(step.text).contains("tilefuzz-vectorize"))
        EXPECT_THAT(step.text, testing::HasSubstr("scalable=false"));
      EXPECT_THAT(step.text,
                  testing::Not(testing::ContainsRegex(
                      "vector_sizes [^:]*\\]\\]|vector_sizes \\[\\[")));
    }
  }
}

TEST(Determinism, RecordedChoicesGiveTheSameCaseInAnyContext) {
  std::unique_ptr<MLIRContext> other = createContext();
  for (unsigned index = 0; index < 300; ++index) {
    Choices choices = Choices::fromSeed(3, index);
    GeneratorOptions options{.profile = index % 2 ? Profile::Upstream
                                                  : Profile::Pipeline};
    Case first = generateCase(*other, choices, options);
    ASSERT_EQ(
        printCase(generate(Choices::fromValues(choices.getMade()), options)),
        printCase(first));
  }
}

// In this case two tiles take each other's place in turn.
TEST(Validity, TilesThatComeBackEndTheirRegion) {
  Case theCase = generate(Choices::fromSeed(771231, 140831),
                          {.profile = Profile::Upstream});
  EXPECT_TRUE(succeeded(verify(*theCase.program)));
}

TEST(Simplicity, ZerosGiveOneOpOnTwoElements) {
  for (Generator generator : {Generator::Chains, Generator::Nests}) {
    Case theCase = generate(Choices::fromValues({}), {{generator}});
    EXPECT_EQ(countStructuredOps(theCase), 1u);
    Type type = RankedTensorType::get(2, Float32Type::get(&getContext()));
    EXPECT_THAT(getEntry(theCase).getArgumentTypes().vec(),
                testing::Each(type));
  }
}
