#include "fuzz/recipe/Recipe.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/case/Context.h"
#include "oracle/support/Text.h"

#include "gtest/gtest.h"

using namespace tilefuzz;

static KnownIssues getKnown() {
  KnownIssue issue{"frame"};
  issue.workaround.backendFlags = {"-some-flag"};
  return {issue};
}

TEST(Token, IsOneSafeWordThatGivesTheSameCase) {
  auto context = createContext();
  Recipe recipe{{}, {}, getKnown()};
  recipe.overrides.splices = {{"tilefuzz-vectorize",
                               true,
                               {Step::passes("mine{text='$(a) ??? >>>'}")}}};
  recipe.overrides.svl = {256};
  recipe.overrides.rtol = 0.1;
  for (uint64_t index = 0; index < 30; ++index) {
    Case original =
        Replay::forCampaign(recipe, UINT64_MAX, index).makeCase(*context);
    const std::string &token = original.origin.token;
    EXPECT_EQ(quoteForShell(token), token);
    Replay replay = cantFail(parseToken(token, getKnown(), *context));
    EXPECT_EQ(printCase(replay.makeCase(*context)), printCase(original));
  }
}

TEST(Token, IsRefusedWhereverItIsDamaged) {
  auto context = createContext();
  std::string token =
      Replay{{{}, {}, getKnown()}, 12, 34}.makeCase(*context).origin.token;
  for (size_t at = 0; at < token.size(); ++at) {
    std::string damaged = token;
    damaged[at] = token[at] == '7' ? '8' : '7';
    EXPECT_TRUE(
        errorToBool(parseToken(damaged, getKnown(), *context).takeError()))
        << damaged;
    EXPECT_TRUE(errorToBool(
        parseToken(token.substr(0, at), getKnown(), *context).takeError()));
  }
}

TEST(Workarounds, AreLeftOutOfAboutOneCaseInTwenty) {
  int without = 0;
  for (uint64_t index = 0; index < 4000; ++index)
    without += Replay::forCampaign({{}, {}, getKnown()}, 1, index)
                   .recipe.workarounds.empty();
  EXPECT_NEAR(without, 200, 50);
}
