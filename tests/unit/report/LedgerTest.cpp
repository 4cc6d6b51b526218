// What becomes of a finding whose write-up an interruption cut short.

#include "fuzz/campaign/Ledger.h"
#include "tests/unit/report/Fixture.h"

using namespace llvm;
using namespace tilefuzz;

namespace {

class LedgerTest : public InTemporaryFolder {
protected:
  static CaseResult makeFailure(uint64_t index) {
    CaseResult result{index};
    result.diagnosis.judgement.verdict = Verdict::Mismatch;
    result.diagnosis.judgement.blame = Blame{"some-pass"};
    result.caseText = "as found";
    result.traits = {"mask"};
    return result;
  }
  Ledger resume(Summary summary) {
    if (!folder)
      folder = cantFail(Folder::open(root));
    return {options, *folder, std::move(summary),
            [](const Finding &, const CaseResult &) {}};
  }
  /// Two cases have failed, and neither was written up.
  Summary interrupt() {
    Ledger ledger = resume(makeSummary());
    ledger.add(makeFailure(3));
    ledger.add(makeFailure(5));
    cantFail(ledger.flush());
    return ledger.getSummary();
  }
  /// Answers the next request with a reduced case, as the finding `id`.
  void writeUp(Ledger &ledger, const std::string &id) {
    std::optional<Ledger::Request> request = ledger.takeRequest();
    ASSERT_TRUE(request && request->reduce);
    WriteUp reduced = WriteUp::ofBareCase(request->result, options);
    reduced.finding.id = id;
    reduced.finding.example.reduced = true;
    reduced.files["report.md"] = "report";
    cantFail(ledger.answer(request->result.index, reduced));
  }

  CampaignOptions options;
  std::unique_ptr<Folder> folder;
};

} // namespace

TEST_F(LedgerTest, ResumingFinishesItWithoutCountingItAgain) {
  for (bool changesId : {false, true}) {
    Summary earlier = interrupt();
    std::string bare = earlier.findings.at(0).id;
    EXPECT_EQ(read("findings/" + bare + "/case.mlir"), "as found");

    Ledger ledger = resume(earlier);
    EXPECT_THAT(ledger.getUnfinished(), testing::ElementsAre(3));
    ledger.revisit(makeFailure(3));
    std::string id = changesId ? "reduced" : bare;
    writeUp(ledger, id);
    const Summary &summary = ledger.getSummary();
    EXPECT_EQ(summary.verdicts, earlier.verdicts);
    ASSERT_EQ(summary.findings.size(), 1u);
    EXPECT_EQ(summary.findings[0].count, 2u);
    EXPECT_EQ(summary.findings[0].firstIndex, 3u);
    EXPECT_EQ(read("findings/" + id + "/report.md"), "report");
    EXPECT_EQ(sys::fs::exists(getPath("findings/" + bare)), !changesId);
    EXPECT_THAT(ledger.getUnfinished(), testing::IsEmpty());
  }
}

TEST_F(LedgerTest, ALaterCaseOfItsBucketTakesItsPlace) {
  Ledger ledger = resume(interrupt());
  ledger.add(makeFailure(8));
  ledger.revisit(makeFailure(3));
  writeUp(ledger, "later");
  writeUp(ledger, "too-late");
  const std::vector<Finding> &findings = ledger.getSummary().findings;
  ASSERT_EQ(findings.size(), 1u);
  EXPECT_EQ(findings[0].id, "later");
  EXPECT_EQ(findings[0].count, 3u);
}
