#include "oracle/case/Context.h"
#include "oracle/case/Pipelines.h"
#include "oracle/compiler/Overrides.h"

#include "gmock/gmock.h"

using namespace tilefuzz;
using testing::ElementsAre;
using testing::HasSubstr;

static std::vector<std::string> getTexts(const Schedule &schedule) {
  std::vector<std::string> texts;
  for (const Step &step : schedule)
    texts.push_back(step.text);
  return texts;
}

static Schedule parse(llvm::StringRef text) {
  return cantFail(parsePipeline(text));
}

TEST(Pipelines, GivesEachPassItsOwnStep) {
  EXPECT_THAT(
      getTexts(parse("builtin.module( a{x=1,2 y='),'} ,\n"
                     "func.func(b, c{p={d(e,f)}}), builtin.module(g))")),
      ElementsAre("a{x=1,2 y='),'}", "func.func(b)", "func.func(c{p={d(e,f)}})",
                  "builtin.module(g)"));
  EXPECT_THAT(parse("builtin.module()"), ElementsAre());
}

TEST(Pipelines, NamesThePassAndItsOptions) {
  Step step = Step::passes("func.func(fuse{sizes=4,4 inner={a(b)}})");
  EXPECT_EQ(getStepName(step), "fuse");
  EXPECT_EQ(getStepOptions(step), "sizes=4,4 inner={a(b)}");
}

TEST(Pipelines, SaysWhatIsWrong) {
  auto complain = [](const std::string &text) {
    return toString(parsePipeline(text).takeError());
  };
  EXPECT_THAT(complain("a,,b"), HasSubstr("a pass is missing"));
  EXPECT_THAT(complain("a{b"), HasSubstr("a '}' is missing"));
  EXPECT_THAT(complain("a)"), HasSubstr("unexpected ')'"));
  EXPECT_THAT(complain(std::string(100000, '(')),
              HasSubstr("nested too deeply"));
}

TEST(Pipelines, NestsOnlyThePassesThatNeedIt) {
  auto context = createContext();
  auto nest = [&](const char *text) {
    return cantFail(nestPass(Step::passes(text), *context)).text;
  };
  EXPECT_EQ(nest("cse"), "cse");
  EXPECT_EQ(nest("buffer-loop-hoisting"), "func.func(buffer-loop-hoisting)");
  EXPECT_EQ(nest("convert-arm-sme-to-llvm"),
            "func.func(convert-arm-sme-to-llvm)");
  EXPECT_EQ(nest("func.func(cse)"), "func.func(cse)");
}

static Case makeCase(llvm::StringRef pipeline) {
  Case theCase;
  theCase.schedule = parse(pipeline);
  return theCase;
}

TEST(Overrides, SplicesAtThePlaceOfAPassThatWasLeftOut) {
  Case theCase = makeCase("tile,one-shot-bufferize,dealloc,tilefuzz-vectorize");
  Overrides overrides;
  overrides.splices = {{"tilefuzz-fuse-slices", false, parse("first")},
                       {"tilefuzz-promote-views", true, parse("second")},
                       {"tilefuzz-lower-to-sme", false, parse("last")}};
  overrides.applyTo(theCase);
  EXPECT_THAT(getTexts(*theCase.schedule),
              ElementsAre("tile", "first", "one-shot-bufferize", "dealloc",
                          "second", "tilefuzz-vectorize",
                          "tilefuzz-lower-to-sme", "last"));
}

TEST(Overrides, HandsTheOptionsOfAReplacedPassOn) {
  Case theCase = makeCase("func.func(tilefuzz-fuse-buffers{tile-sizes=2,3})");
  Overrides overrides;
  overrides.splices = {{"tilefuzz-fuse-buffers", false, parse("after")},
                       {"tilefuzz-fuse-buffers", true, parse("mine{...}")}};
  overrides.applyTo(theCase);
  EXPECT_THAT(getTexts(*theCase.schedule),
              ElementsAre("mine{tile-sizes=2,3}", "after"));
  EXPECT_TRUE(overrides.isUsersStep("mine{tile-sizes=2,3}"));
  EXPECT_FALSE(overrides.isUsersStep("cse"));
}

TEST(Overrides, ChoosesLengths) {
  auto choose = [](std::vector<unsigned> svl, std::vector<unsigned> vl) {
    Case theCase = makeCase("");
    theCase.machine.lengths = {{128, 512}, {256, 128}};
    Overrides overrides;
    overrides.svl = std::move(svl);
    overrides.vl = std::move(vl);
    overrides.applyTo(theCase);
    return theCase.machine.lengths;
  };
  EXPECT_THAT(choose({128, 1024}, {}),
              ElementsAre(Lengths{128, 512}, Lengths{1024, 1024}));
  EXPECT_THAT(choose({}, {2048}),
              ElementsAre(Lengths{128, 2048}, Lengths{256, 2048}));
  EXPECT_THAT(choose({512}, {128, 256}),
              ElementsAre(Lengths{512, 128}, Lengths{512, 256}));
}
