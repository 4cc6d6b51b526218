// The three reports, of made-up campaigns. tests/system/report-page looks at
// the page in a browser.

#include "fuzz/report/Figures.h"
#include "tests/unit/report/Fixture.h"

#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace tilefuzz;
using testing::AllOf;
using testing::HasSubstr;

static std::string drawMap(std::vector<int64_t> shape,
                           function_ref<bool(int64_t)> isWrong) {
  Difference difference{"result 0", shape};
  for (int64_t position : seq(product_of(shape)))
    difference.wrong.push_back(isWrong(position));
  Markup html;
  addDifferenceMap(html, difference);
  return html.take();
}

TEST(Markup, EscapesTextAndAttributes) {
  Markup markup;
  markup.add("b", {{"title", "\"<\n"}}, "]]>&\"\n");
  EXPECT_EQ(markup.take(), "<b title=\"&#34;&lt;&#10;\">]]&gt;&amp;\"\n</b>");
}

TEST(Markup, ReplacesWhatXmlForbids) {
  for (StringRef bad :
       {StringRef("\0", 1), StringRef("\x1b"), StringRef("\xff"),
        StringRef("\xef\xbf\xbe"), StringRef("\xef\xbf\xbf")})
    EXPECT_EQ(toPrintable(("a" + bad + "z").str()), "a\uFFFDz");
  EXPECT_TRUE(json::isUTF8(toPrintable("\xed\xa0\x80 \xe2\x82")));
  EXPECT_EQ(toPrintable("\u00e9\t\r\n\U0001F600"), "\u00e9\t\n\U0001F600");
}

TEST(DifferenceMap, DrawsTheWrongCells) {
  EXPECT_THAT(
      drawMap({3, 5}, [](int64_t at) { return at % 5 == 4 || at >= 12; }),
      AllOf(HasSubstr("\"wrong\" d=\"M4 0h1v1h-1zM4 1h1v1h-1zM2 2h3v1h-3z\""),
            HasSubstr("5 of 15 elements"),
            HasSubstr("Dimension 0: 0-2. Dimension 1: 2-4.")));
  EXPECT_THAT(drawMap({}, [](int64_t) { return true; }),
              HasSubstr("\"wrong\" d=\"M0 0h1v1h-1z\""));
  EXPECT_THAT(drawMap({4}, [](int64_t at) { return at == 2; }),
              HasSubstr("\"wrong\" d=\"M2 0h1v1h-1z\""));
  EXPECT_EQ(drawMap({4, 0}, [](int64_t) { return true; }), "");
}

TEST(DifferenceMap, NamesThePlanesThatAreWrong) {
  std::string map =
      drawMap({2, 3, 4, 1, 5, 1}, [](int64_t at) { return at == 5 * 20 + 7; });
  EXPECT_EQ(StringRef(map).count("<svg"), 1u);
  EXPECT_THAT(map, AllOf(HasSubstr("[1, 2, :, 0, :, 0]"), HasSubstr("1 of 6."),
                         HasSubstr("\"wrong\" d=\"M2 1h1v1h-1z\"")));
}

TEST(DifferenceMap, ShowsOneWrongElementOfALargeArray) {
  EXPECT_THAT(drawMap({1000, 300}, [](int64_t at) { return at == 299'999; }),
              AllOf(HasSubstr("\"mixed\" d=\"M74 124h1v1h-1z\""),
                    HasSubstr("A cell is 8 x 4 elements"),
                    HasSubstr("Dimension 0: 999. Dimension 1: 299.")));
}

TEST(DifferenceMap, StaysSmall) {
  for (const std::vector<int64_t> &shape : std::vector<std::vector<int64_t>>{
           {100'000}, {128, 127}, {10'000, 2, 3}, {20, 48, 47}})
    EXPECT_LT(drawMap(shape, [](int64_t at) { return at % 2; }).size(),
              250'000u);
}

TEST(JUnit, FailsNewFindingsAndSkipsKnownOnes) {
  Summary summary = makeSummary();
  EXPECT_THAT(printJUnit({summary}),
              HasSubstr("tests=\"1\" failures=\"0\" errors=\"0\""));
  summary.findings = {makeFinding("old"), makeFinding("fresh")};
  summary.findings[0].known = "frame";
  EXPECT_THAT(
      printJUnit({summary}),
      AllOf(HasSubstr("tests=\"3\" failures=\"1\" errors=\"0\" skipped=\"1\""),
            HasSubstr("name=\"fresh\"><failure"),
            HasSubstr("name=\"old\"><skipped message=\"known issue frame\"")));
}

TEST(Reports, NothingComparedIsAnError) {
  Summary summary = makeSummary();
  summary.verdicts = {{"unsupported", 10}};
  EXPECT_THAT(printJUnit({summary}),
              AllOf(HasSubstr("errors=\"1\""), HasSubstr("<error ")));
  for (auto print : {printHtml, printMarkdown})
    EXPECT_THAT(print({summary}), HasSubstr("Nothing was compared"));
}

TEST(Reports, NewFindingsComeFirst) {
  Summary summary = makeSummary();
  summary.findings = {makeFinding("known-frame"), makeFinding("fresh")};
  summary.findings[0].known = "frame-bug";
  for (auto print : {printHtml, printJUnit, printMarkdown}) {
    std::string text = print({summary, {{"fresh", {"case.mlir", "PROGRAM"}}}});
    ASSERT_THAT(text, HasSubstr("frame-bug"));
    for (const char *part : {"some-pass", "tilefuzz repro token", "PROGRAM"})
      EXPECT_LT(text.find(part), text.find("frame-bug")) << part;
  }
}

TEST(Markdown, KeepsUsersTextInCode) {
  Summary summary = makeSummary();
  summary.findings = {makeFinding("fresh")};
  summary.findings[0].example.message = "`<b>\n# @all";
  summary.reasons = {{"a|b", 1}};
  EXPECT_THAT(printMarkdown({summary, {{"fresh", {"case.mlir", "```\n<b>"}}}}),
              AllOf(HasSubstr("mismatch: `` `<b> # @all ``\n"),
                    HasSubstr("\n````mlir\n```\n<b>\n````\n"),
                    HasSubstr("| `a\\|b` | 1 |")));
}

TEST(Markdown, FitsAJobSummary) {
  Summary summary = makeSummary();
  Report report{summary};
  std::string huge(20'000, '`');
  for (int index : seq(200)) {
    Finding &finding =
        summary.findings.emplace_back(makeFinding(std::to_string(index)));
    finding.example.message = finding.example.replayCommand = huge;
    report.programs[finding.id] = {"case.mlir", huge};
    summary.reasons[huge + finding.id] = 1;
  }
  std::string text = printMarkdown(report);
  EXPECT_LT(text.size(), 1u << 20);
  EXPECT_THAT(text, HasSubstr("175 more are in"));
}
