// The reference runs every generated program to a defined and lively result.

#include "oracle/inputs/DataSets.h"
#include "tests/unit/generators/Sample.h"

#include "mlir/IR/Verifier.h"
#include "gtest/gtest.h"

#include <cmath>

using namespace mlir;
using namespace tilefuzz;

static std::optional<DataSet> run(const Case &theCase, unsigned vscale = 1) {
  auto sets = chooseDataSets(getEntry(theCase), theCase.inputs, {vscale});
  if (!sets) {
    ADD_FAILURE() << toString(sets.takeError());
    return std::nullopt;
  }
  if (theCase.inputs.size() == getEntry(theCase).getNumArguments())
    EXPECT_EQ(sets->size(), 1u);
  return std::move(sets->front());
}

/// The results, and the buffers that the program has changed.
static std::vector<Array> getOutputs(const DataSet &set) {
  std::vector<Array> outputs = set.reference.outputs.results;
  for (auto [before, after] :
       llvm::zip(set.arguments, set.reference.outputs.arguments))
    if (after && after->bits != before.data.bits)
      outputs.push_back(*after);
  return outputs;
}

/// Only in the upstream profile, and then for all buffers.
static bool leavesFreesToPasses(const Case &theCase) {
  return !hasOp(theCase, "memref.dealloc") &&
         llvm::none_of(*theCase.schedule, [](const Step &step) {
           return StringRef(step.text).contains("tilefuzz-");
         });
}

static void expectSound(const Case &theCase) {
  ASSERT_TRUE(succeeded(verify(theCase.program.get())));
  std::optional<DataSet> set = run(theCase);
  ASSERT_TRUE(set);
  const Interpretation &reference = set->reference;
  ASSERT_EQ(reference.status, Interpretation::Status::Finished)
      << reference.message;
  EXPECT_FALSE(reference.openChoice);
  if (!leavesFreesToPasses(theCase))
    EXPECT_EQ(reference.leakedBuffers, 0u);
  for (const Array &output : getOutputs(*set))
    EXPECT_FALSE(llvm::is_contained(output.undefined, true));
}

static void expectSoundUpstreamCase(unsigned index, unsigned version) {
  SCOPED_TRACE("case " + std::to_string(index));
  expectSound(generate(Choices::fromSeed(1, index),
                       {.profile = Profile::Upstream, .version = version}));
}

TEST(Execution, IsDefinedAndFreeOfLeaks) { forEachCase(expectSound); }

TEST(Execution, Version3IsExactAndVersion4AddsEdgeValues) {
  unsigned withNaN = 0;
  for (unsigned index = 0; index < 300; ++index) {
    Choices choices = Choices::fromSeed(1, index);
    std::optional<DataSet> plain = run(generate(choices, {.version = 3}));
    ASSERT_TRUE(plain);
    EXPECT_FALSE(plain->reference.hasRounded);
    for (const Array &output : getOutputs(*plain))
      for (Freedom freedom : output.freedom)
        ASSERT_TRUE(freedom.error == 0 && !freedom.anyValue) << index;
    withNaN += llvm::any_of(generate(choices).inputs, [](const auto &input) {
      return llvm::any_of(input.second.values, [](Number value) {
        return std::isnan(toDouble(value));
      });
    });
  }
  EXPECT_GE(withNaN, 15u);
}

// A resized dimension with a constant extent, an unpack from a type that hides
// its tiles, and a pack that is never used.
TEST(Execution, RareUpstreamCasesAreSound) {
  for (unsigned index : {6051, 13099, 4895, 19666})
    expectSoundUpstreamCase(index, 3);
}

// Too long for every change; ci/soak runs it.
TEST(Execution, DISABLED_ManyUpstreamCasesAreSound) {
  for (unsigned index = 0; index < 100'000; ++index)
    expectSoundUpstreamCase(index, newestGeneratorVersion);
}

static bool isLively(const Case &theCase) {
  std::optional<DataSet> set = run(theCase);
  if (!set)
    return false;
  size_t count = 0, zeros = 0;
  bool varies = false;
  for (const Array &output : getOutputs(*set)) {
    count += output.bits.size();
    zeros += llvm::count_if(output.bits, [&](uint64_t bits) {
      return toDouble(decode(output.type, bits)) == 0;
    });
    varies |= !llvm::all_equal(output.bits);
  }
  return varies && 2 * zeros < count;
}

TEST(Execution, OutputsAreLively) {
  EXPECT_GE(getShare(getSample(Generator::Chains), isLively), 85);
  EXPECT_GE(getShare(getSample(Generator::Nests), isLively), 85);
  EXPECT_GE(getShare(getStructuredUpstreamSample(), isLively), 80);
  // Many of the others give a single scalar, which cannot vary.
  EXPECT_GE(getShare(getUpstreamSample(), isLively), 70);
}

static bool isScalable(const Case &theCase) {
  return hasOp(theCase, "vector.vscale");
}

TEST(Execution, ResultsDoNotDependOnTheVectorLength) {
  auto getBits = [](const Case &theCase, unsigned vscale) {
    std::vector<std::vector<uint64_t>> bits;
    if (std::optional<DataSet> set = run(theCase, vscale))
      for (const Array &output : getOutputs(*set))
        bits.push_back(output.bits);
    return bits;
  };
  unsigned count = 0;
  for (ArrayRef<Case> sample :
       {getSample(Generator::Nests), getStructuredUpstreamSample()})
    for (const Case &theCase : llvm::make_filter_range(sample, isScalable)) {
      EXPECT_EQ(getBits(theCase, 1), getBits(theCase, 4));
      ++count;
    }
  EXPECT_GT(count, 0u);
}
