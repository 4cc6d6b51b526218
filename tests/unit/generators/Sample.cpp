// Generates each sample once.

#include "tests/unit/generators/Sample.h"

#include "oracle/case/CaseFormat.h"
#include "oracle/case/Context.h"

#include "gtest/gtest.h"

using namespace mlir;
using namespace tilefuzz;

constexpr unsigned sampleSize = 1000;

MLIRContext &tilefuzz::getContext() {
  // Never destroyed, because the samples outlive every other static.
  static MLIRContext *context = createContext().release();
  return *context;
}

Case tilefuzz::generate(Choices choices, const GeneratorOptions &options) {
  return generateCase(getContext(), choices, options);
}

func::FuncOp tilefuzz::getEntry(const Case &theCase) {
  return theCase.program.get().lookupSymbol<func::FuncOp>(theCase.entry);
}

bool tilefuzz::hasOp(const Case &theCase, StringRef name) {
  bool found = false;
  getEntry(theCase).walk(
      [&](Operation *op) { found |= op->getName().getStringRef() == name; });
  return found;
}

ArrayRef<Case> tilefuzz::getSample(Generator generator) {
  static std::map<Generator, std::vector<Case>> samples;
  std::vector<Case> &cases = samples[generator];
  while (cases.size() < sampleSize)
    cases.push_back(
        generate(Choices::fromSeed(1, cases.size()), {{generator}}));
  return cases;
}

ArrayRef<Case> tilefuzz::getUpstreamSample() {
  static std::vector<Case> cases;
  while (cases.size() < size_t(2) * sampleSize)
    cases.push_back(generate(Choices::fromSeed(1, cases.size()),
                             {.profile = Profile::Upstream}));
  return cases;
}

ArrayRef<Case> tilefuzz::getStructuredUpstreamSample() {
  static std::vector<Case> cases;
  while (cases.size() < size_t(2) * sampleSize)
    cases.push_back(
        generate(Choices::fromSeed(1, cases.size()),
                 {.generators = {Generator::Chains, Generator::Nests},
                  .profile = Profile::Upstream}));
  return cases;
}

ArrayRef<Case> tilefuzz::getSampleFromBytes(Profile profile) {
  static std::map<Profile, std::vector<Case>> samples;
  std::vector<Case> &cases = samples[profile];
  for (uint64_t state = 1; cases.size() < sampleSize;) {
    std::vector<uint8_t> bytes(nextRandom(state) % 1200);
    // Short periods make one choice over and over, which no seed does.
    size_t period = cases.size() % 2 ? bytes.size() : 1 + nextRandom(state) % 8;
    for (auto [index, byte] : llvm::enumerate(bytes))
      byte = index < period ? nextRandom(state) : bytes[index - period];
    cases.push_back(generate(Choices::fromBytes(bytes), {.profile = profile}));
  }
  return cases;
}

void tilefuzz::forEachCase(function_ref<void(const Case &)> visit) {
  for (ArrayRef<Case> sample :
       {getSample(Generator::Chains), getSample(Generator::Nests),
        getSampleFromBytes(), getUpstreamSample(),
        getSampleFromBytes(Profile::Upstream)})
    for (const Case &theCase : sample) {
      visit(theCase);
      ASSERT_FALSE(testing::Test::HasFailure()) << printCase(theCase);
    }
}

double tilefuzz::getShare(ArrayRef<Case> cases,
                          function_ref<bool(const Case &)> holds) {
  return 100.0 * llvm::count_if(cases, holds) / cases.size();
}
