#include "fuzz/identity/Released.h"
#include "fuzz/recipe/Artifact.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/case/Context.h"

#include "llvm/Support/xxhash.h"

#include "gtest/gtest.h"

using namespace tilefuzz;

/// Of 2,000 printed cases, with their tokens.
static uint64_t hashCases(unsigned version, Profile profile) {
  auto context = createContext();
  std::string cases;
  for (unsigned index = 0; index < 2000; ++index) {
    Recipe recipe{{.target = index % 8 == 7 ? Target::Host : Target::Sme,
                   .profile = profile,
                   .version = version},
                  {},
                  getShippedWorkarounds()};
    cases +=
        printCase(Replay::forCampaign(recipe, 11, index).makeCase(*context));
  }
  return llvm::xxh3_64bits(cases);
}

// Release 0.1.0 computed these. If one fails, saved tokens no longer replay:
// mark your addition with the newest version, and leave the hash alone.
TEST(Version3, MakesTheDefaultCasesOfTheRelease) {
  EXPECT_EQ(hashCases(3, Profile::Pipeline), 10328996463524414681u);
}

TEST(Version3, MakesTheUpstreamCasesOfTheRelease) {
  EXPECT_EQ(hashCases(3, Profile::Upstream), 11566635511401879115u);
}

TEST(Artifacts, AreOfVersion3UnlessMarked) {
  auto getVersion = [](const std::string &bytes) {
    return cantFail(Artifact::read({}, bytes)).recipe.generator.version;
  };
  for (std::string stream : {"", "choices", "\x89tfuzz"}) {
    EXPECT_EQ((MarkedInput{3, stream}.join()), stream);
    EXPECT_EQ(getVersion(stream), 3u);
    std::string marked = MarkedInput{newestGeneratorVersion, stream}.join();
    EXPECT_EQ(getVersion(marked), newestGeneratorVersion);
    EXPECT_EQ(MarkedInput::split(marked).stream, stream);
  }
  EXPECT_TRUE(errorToBool(
      Artifact::read({}, MarkedInput{99, "choices"}.join()).takeError()));
}

TEST(Effort, IsSavedAndOtherwiseFollowsFromTheToken) {
  auto context = createContext();
  auto readBack = [&](const Case &theCase) {
    return cantFail(parseCase(printCase(theCase), *context)).effort;
  };
  for (unsigned version : {3u, newestGeneratorVersion}) {
    Case theCase = Replay{{{.version = version}}}.makeCase(*context);
    EXPECT_EQ(llvm::StringRef(printCase(theCase)).contains("effort"),
              version != 3);
    EXPECT_EQ(readBack(theCase), Effort::Quick);
    theCase.effort = Effort::Thorough;
    EXPECT_EQ(readBack(theCase), Effort::Thorough);
    theCase.origin.token.clear();
    EXPECT_EQ(readBack(theCase), Effort::Thorough);
    theCase.effort = Effort::Quick;
    EXPECT_EQ(readBack(theCase), Effort::Quick);
  }
}
