// Merging, on made-up campaigns.

#include "fuzz/campaign/Merge.h"
#include "tests/unit/report/Fixture.h"

using namespace llvm;
using namespace tilefuzz;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

namespace {

class MergeTest : public InTemporaryFolder {
protected:
  /// Each finding's case.mlir holds the name of its campaign.
  void save(const std::string &name, const Summary &summary) {
    std::unique_ptr<Folder> folder = cantFail(Folder::open(getPath(name)));
    cantFail(folder->saveSummary(summary));
    for (const Finding &finding : summary.findings)
      cantFail(folder->saveFinding(finding.id, {{"case.mlir", name}}));
  }
  void saveShards(const std::string &stem, uint64_t count, uint64_t seed = 7) {
    for (uint64_t index = 0; index < count; ++index)
      save(stem + std::to_string(index), makeSummary({index, count}, seed));
  }
  Expected<Merge> plan(std::vector<std::string> names) {
    for (std::string &name : names)
      name = getPath(name);
    return planMerge(names);
  }
  /// The error, or else the gaps.
  std::string merge(std::vector<std::string> names, const std::string &out) {
    Expected<Merge> planned = plan(std::move(names));
    if (!planned)
      return toString(planned.takeError());
    if (Error error =
            writeMerge(*planned, {}, *cantFail(Folder::open(getPath(out)))))
      return toString(std::move(error));
    return join(planned->gaps, "\n");
  }
  Summary load(const std::string &name) {
    return cantFail(readSummary(getPath(name)));
  }
};

} // namespace

TEST_F(MergeTest, SumsEveryCount) {
  for (uint64_t index : {0, 1}) {
    Summary shard = makeSummary({index, 2});
    shard.reasons = shard.fired = shard.ops = shard.elementTypes =
        shard.instructions = shard.svl = shard.vl = {{"both", 2}};
    shard.changed = 3;
    shard.cpuSeconds = {{"passes", 1.5}};
    shard.versions = {{"llvm", "22"}, {"qemu", index ? "7" : "10"}};
    save(std::to_string(index), shard);
  }
  ASSERT_EQ(merge({"0", "1"}, "out"), "");
  Summary total = load("out");
  EXPECT_TRUE(total.complete && total.merged);
  EXPECT_EQ(total.cases, 20u);
  EXPECT_EQ(total.verdicts, (Counts{{"pass", 18}, {"refused", 2}}));
  for (const Counts &counts :
       {total.reasons, total.fired, total.ops, total.elementTypes,
        total.instructions, total.svl, total.vl})
    EXPECT_EQ(counts, (Counts{{"both", 4}}));
  EXPECT_EQ(total.changed, 6u);
  EXPECT_EQ(total.cpuSeconds["passes"], 3);
  EXPECT_EQ(total.versions["llvm"], "22");
  EXPECT_EQ(total.versions["qemu"], "10, 7");
}

TEST_F(MergeTest, KeepsTheBestExampleInAnyOrder) {
  for (auto [index, size] : enumerate(std::array{300, 100, 200})) {
    Summary shard = makeSummary({index, 3});
    shard.findings = {makeFinding("same", size)};
    shard.findings[0].firstIndex = 11 - index;
    save(std::to_string(index), shard);
  }
  ASSERT_EQ(merge({"0", "1", "2"}, "out"), "");
  std::vector<Finding> findings = load("out").findings;
  ASSERT_EQ(findings.size(), 1u);
  EXPECT_EQ(findings[0].count, 3u);
  EXPECT_EQ(findings[0].firstIndex, 9u);
  EXPECT_EQ(findings[0].example.size, 100u);
  EXPECT_EQ(read("out/findings/same/case.mlir"), "1");

  ASSERT_EQ(merge({"2", "1", "0"}, "reversed"), "");
  EXPECT_EQ(read("reversed/summary.json"), read("out/summary.json"));
}

TEST_F(MergeTest, AnUnreducedFindingJoinsItsBucket) {
  Summary first = makeSummary({0, 2});
  Summary second = makeSummary({1, 2});
  first.findings = {makeFinding("bare", 1)};
  first.findings[0].example.reduced = false;
  second.findings = {makeFinding("one"), makeFinding("two", 200)};
  save("0", first);
  save("1", second);
  ASSERT_EQ(merge({"0"}, "out"), "shard 1/2 of seed 7 is missing");
  EXPECT_EQ(read("out/findings/bare/case.mlir"), "0");

  ASSERT_EQ(merge({"0", "1"}, "out"), "");
  std::vector<Finding> findings = load("out").findings;
  ASSERT_EQ(findings.size(), 2u);
  EXPECT_EQ(findings[0].count, 2u);
  EXPECT_EQ(read("out/findings/one/case.mlir"), "1");
  EXPECT_EQ(read("out/findings/bare/case.mlir"), "absent");
}

TEST_F(MergeTest, WritesWhatThereIsDespiteGaps) {
  Summary stopped = makeSummary({1, 4});
  stopped.complete = false;
  Summary shorter = makeSummary({2, 4});
  shorter.plannedCases = 20;
  save("0", makeSummary({0, 4}));
  save("1", stopped);
  save("2", shorter);
  EXPECT_THAT(
      cantFail(plan({"0", "1", "2", "3"})).gaps,
      ElementsAre(HasSubstr("/3/summary.json"),
                  "shard 3/4 of seed 7 is missing",
                  EndsWith("/1' is incomplete: it stopped after 10 cases"),
                  HasSubstr("/2' is incomplete: it ran with --cases 20")));
  merge({"0", "1", "2"}, "out");
  EXPECT_FALSE(load("out").complete);
  EXPECT_EQ(load("out").cases, 30u);
  for (const char *file : {"report.html", "junit.xml", "summary.md"})
    EXPECT_THAT(read("out/" + Twine(file)),
                HasSubstr("shard 3/4 of seed 7 is missing"));
}

TEST_F(MergeTest, NamesOnlySoManyMissingShards) {
  save("0", makeSummary({0, uint64_t(1) << 60}));
  EXPECT_THAT(merge({"0"}, "out"), EndsWith("more shards are missing"));
}

TEST_F(MergeTest, TakesAnotherExampleIfFilesAreLost) {
  for (uint64_t index : {0, 1}) {
    Summary shard = makeSummary({index, 2});
    shard.findings = {makeFinding("same", 1 + index)};
    save(std::to_string(index), shard);
  }
  ASSERT_FALSE(sys::fs::remove_directories(getPath("0/findings")));
  EXPECT_THAT(merge({"0", "1"}, "out"), HasSubstr("/0/findings/same"));
  EXPECT_EQ(read("out/findings/same/case.mlir"), "1");
  EXPECT_EQ(load("out").findings[0].example.size, 2u);
}

TEST_F(MergeTest, NeverCountsCasesTwice) {
  saveShards("s", 2);
  save("whole", makeSummary());
  ASSERT_EQ(merge({"s0", "s1"}, "both"), "");
  for (const std::vector<std::string> &names :
       std::vector<std::vector<std::string>>{{"s0", "s1", "s1"},
                                             {"both", "s0"},
                                             {"both", "both"},
                                             {"both", "whole"},
                                             {"whole", "whole"}})
    EXPECT_THAT(merge(names, "out"), HasSubstr("is repeated"));
  EXPECT_THAT(merge({"whole", "s0", "s1"}, "out"),
              HasSubstr("/whole' is foreign"));
  EXPECT_FALSE(sys::fs::exists(getPath("out")));
}

TEST_F(MergeTest, NamesTheForeignShardWhereverItIs) {
  saveShards("s", 3);
  std::vector<Summary> foreign(4, makeSummary({2, 3}));
  foreign[0].identity.seed = 8;
  foreign[1].identity.recipe = "other";
  foreign[2].identity.compiler = "other";
  foreign[3].shards = {{2, 4}};
  for (const Summary &summary : foreign) {
    save("odd", summary);
    std::string error = merge({"odd", "s0", "s1"}, "out");
    EXPECT_THAT(error, HasSubstr("/odd' is foreign"));
    EXPECT_EQ(StringRef(error).count("foreign"), 1u);
  }
}

TEST_F(MergeTest, JoinsWholeCampaignsAndMergesAgain) {
  saveShards("a", 3);
  saveShards("b", 2, /*seed=*/8);
  save("whole", makeSummary({}, /*seed=*/9));
  EXPECT_EQ(merge({"whole", "a0", "a2"}, "some"),
            "shard 1/3 of seed 7 is missing");
  ASSERT_EQ(merge({"some", "a1"}, "a"), "");
  ASSERT_EQ(merge({"b0", "b1"}, "b"), "");
  ASSERT_EQ(merge({"b", "a"}, "all"), "");
  EXPECT_EQ(load("all").cases, 60u);
  EXPECT_EQ(load("all").parts.size(), 6u);
  EXPECT_THAT(merge({"all", "whole"}, "out"), HasSubstr("is repeated"));
}

TEST_F(MergeTest, OverwritesOnlyAMergeThatItContains) {
  saveShards("s", 2);
  save("other", makeSummary({}, /*seed=*/9));
  ASSERT_EQ(merge({"s0", "s1"}, "out"), "");
  EXPECT_EQ(merge({"s0", "s1"}, "out"), "");
  EXPECT_THAT(merge({"s0"}, "out"), HasSubstr("holds another campaign"));
  EXPECT_THAT(merge({"other"}, "out"), HasSubstr("holds another campaign"));
  EXPECT_THAT(merge({"s0", "s1"}, "other"),
              HasSubstr("holds another campaign"));
  EXPECT_EQ(load("out").cases, 20u);
}

TEST_F(MergeTest, RejectsASummaryWithoutItsShard) {
  Summary summary = makeSummary();
  summary.shards.clear();
  save("bad", summary);
  EXPECT_THAT(merge({"bad"}, "out"), HasSubstr("which shards it covers"));
}
