#include "fuzz/campaign/Ledger.h"

#include "llvm/Support/FileSystem.h"

#include "gmock/gmock.h"

using namespace tilefuzz;
using testing::ElementsAre;
using testing::Pair;

namespace {

class LedgerTest : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_FALSE(llvm::sys::fs::createUniqueDirectory("ledger", path));
    folder = cantFail(Folder::open(path));
    Summary summary;
    summary.shards = {Shard{}};
    ledger.emplace(options, *folder, summary,
                   [](const Finding &, const CaseResult &) {});
  }
  void TearDown() override {
    ASSERT_FALSE(llvm::sys::fs::remove_directories(path));
  }

  /// Without a `cure`, only traits tell the defect from others.
  void addFailure(Traits traits, const std::string &cure = "") {
    CaseResult result{nextIndex++};
    result.diagnosis.judgement.verdict = Verdict::Mismatch;
    result.diagnosis.judgement.blame = Blame{"tile"};
    KnownIssue &draft = result.diagnosis.draft.emplace();
    draft.id = "tile-" + cure;
    if (cure.empty())
      draft.criteria.defect = draft.id;
    result.traits = std::move(traits);
    ledger->add(std::move(result));
  }

  /// Reduction keeps every trait but "noise". Returns how often it ran.
  int reduceAll() {
    int reductions = 0;
    for (; auto request = ledger->takeRequest(); ++reductions) {
      WriteUp writeUp = WriteUp::ofBareCase(request->result, options);
      Finding &finding = writeUp.finding;
      finding.traits = request->result.traits;
      finding.traits.erase("noise");
      finding.id = *finding.traits.begin();
      finding.example.reduced = true;
      cantFail(ledger->answer(request->result.index, writeUp));
    }
    return reductions;
  }

  std::vector<std::pair<std::string, uint64_t>> getSavedCounts() {
    cantFail(ledger->save());
    std::vector<std::pair<std::string, uint64_t>> counts;
    for (const Finding &finding : cantFail(readSummary(path)).findings)
      counts.emplace_back(finding.getSignature(), finding.count);
    return counts;
  }

  CampaignOptions options;
  llvm::SmallString<64> path;
  std::unique_ptr<Folder> folder;
  std::optional<Ledger> ledger;
  uint64_t nextIndex = 0;
};

} // namespace

TEST_F(LedgerTest, KeepsTwoDefectsInOnePassApartAndReducesFew) {
  for (int count = 0; count < 200; ++count)
    addFailure({"floordiv", "noise"});
  addFailure({"noise", "offset"});
  EXPECT_LE(reduceAll(), 8);
  EXPECT_THAT(getSavedCounts(),
              ElementsAre(Pair("mismatch | tile | floordiv", 200),
                          Pair("mismatch | tile | offset", 1)));
  EXPECT_EQ(ledger->getSummary().done.below, 201u);
}

TEST_F(LedgerTest, WritesUpADefectWithACureOnce) {
  for (int count = 0; count < 100; ++count)
    addFailure({count % 2 ? "floordiv" : "loop"}, "zero-div");
  addFailure({"mod"}, "zero-mod");
  EXPECT_EQ(reduceAll(), 2);
  EXPECT_THAT(getSavedCounts(), ElementsAre(Pair("mismatch | tile | loop", 100),
                                            Pair("mismatch | tile | mod", 1)));
}

TEST_F(LedgerTest, TakesLeftoverTraitsForTheSameDefect) {
  addFailure({"loop", "mul"});
  addFailure({"mul"});
  reduceAll();
  EXPECT_THAT(getSavedCounts(), ElementsAre(Pair("mismatch | tile | mul", 2)));
}

TEST_F(LedgerTest, CountsAFailureOnlyOnceItIsSaved) {
  addFailure({"floordiv"});
  addFailure({"floordiv"});
  EXPECT_EQ(ledger->getSummary().cases, 0u);
  cantFail(ledger->flush());
  EXPECT_THAT(getSavedCounts(), ElementsAre(Pair("mismatch | tile", 2)));
  EXPECT_TRUE(llvm::sys::fs::exists(
      folder->getFindingPath(ledger->getSummary().findings[0].id) +
      "/case.mlir"));
}

TEST_F(LedgerTest, KeepsTheHangThatWasWaitedOut) {
  options.reduces = false;
  for (const char *text : {"the long case that hangs", "a slow one"}) {
    CaseResult result{nextIndex++};
    result.diagnosis.judgement.verdict = Verdict::Timeout;
    result.diagnosis.judgement.blame = Blame{"tile"};
    result.diagnosis.judgement.message = result.caseText = text;
    result.diagnosis.draft.emplace().id = "tile-hang";
    ledger->add(std::move(result));
    cantFail(ledger->flush());
  }
  const std::vector<Finding> &findings = ledger->getSummary().findings;
  ASSERT_EQ(findings.size(), 1u);
  EXPECT_EQ(findings.front().count, 2u);
  EXPECT_EQ(findings.front().example.size,
            llvm::StringRef("the long case that hangs").size());
}
