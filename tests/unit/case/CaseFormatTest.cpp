// Cases survive printing and parsing, and bad settings are named.

#include "oracle/case/CaseFormat.h"
#include "oracle/case/Context.h"

#include "mlir/Parser/Parser.h"

#include <gmock/gmock.h>

using namespace mlir;
using namespace tilefuzz;
using testing::HasSubstr;
using testing::Not;

namespace {

constexpr StringLiteral program = R"mlir(
  func.func @kernel(%i: index) -> index {
    %r = affine.apply affine_map<(i) -> (i + 1)>(%i)
    return %r : index
  }
  func.func @script0() { return })mlir";

constexpr StringLiteral script = R"mlir(
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(
        %root: !transform.any_op {transform.readonly}) {
      %all = transform.structured.match
          attributes {map = affine_map<(i) -> (i + 1)>} in %root
          : (!transform.any_op) -> !transform.any_op
      transform.yield
    }
  })mlir";

class CaseFormatTest : public testing::Test {
protected:
  OwningOpRef<ModuleOp> parse(StringRef text) {
    return parseSourceString<ModuleOp>(text, context.get());
  }

  Case makeBareCase() { return {{}, parse(program)}; }

  Case makeFullCase() {
    using Doubles = std::numeric_limits<double>;
    Case full = makeBareCase();
    full.entry = "script0";
    Step scriptStep = makeScriptStep(*parse(script));
    full.schedule = {Step::passes("cse{text=\"a\\b\"}"), scriptStep,
                     Step::passes(""), scriptStep};
    full.inputs[0] = {std::vector<int64_t>{7, 0}, {INT64_MIN, INT64_MAX}};
    full.inputs[1] = {std::vector<int64_t>{},
                      {0.1, 1e300, -3.0, Doubles::denorm_min(), Doubles::max(),
                       -Doubles::infinity()}};
    full.inputs[5] = {std::nullopt, {INT64_MIN, 0.5, Doubles::infinity()}};
    full.inputs[6] = {};
    full.machine = {Target::Host, {{128, 2048}, {512, 256}}, 0, {"-a=1", "-b"}};
    full.rtol = 1e-5;
    full.atol = 0;
    full.origin = {"g1-7-3", {"frame"}, {{"llvm", "22.1.8"}, {"a b", "1"}}};
    return full;
  }

  Case reparse(StringRef text) {
    llvm::Expected<Case> parsed = parseCase(text, *context);
    if (parsed)
      return std::move(*parsed);
    ADD_FAILURE() << llvm::toString(parsed.takeError()) << "\n" << text.str();
    return makeBareCase();
  }

  std::string getError(const std::string &attributes) {
    return llvm::toString(parseCase("module attributes {" + attributes + "} {" +
                                        program.str() + "}",
                                    *context, "file.mlir")
                              .takeError());
  }

  std::unique_ptr<MLIRContext> context = createContext();
};

std::string print(ModuleOp module, OpPrintingFlags flags = {}) {
  std::string text;
  llvm::raw_string_ostream os(text);
  module.print(os, flags);
  return text;
}

TEST_F(CaseFormatTest, KeepsEverySetting) {
  Case full = makeFullCase();
  std::string text = printCase(full);
  Case parsed = reparse(text);
  EXPECT_TRUE(static_cast<CaseSettings &>(parsed) == full) << text;
  EXPECT_EQ(print(*parsed.program), print(*full.program));
  EXPECT_EQ(printCase(parsed), text);
  EXPECT_THAT(text, Not(HasSubstr("loc(")));
}

TEST_F(CaseFormatTest, SurvivesTheStockPrinter) {
  std::string text = printCase(makeFullCase());
  OwningOpRef<ModuleOp> module = parse(text);
  ASSERT_TRUE(module);
  EXPECT_EQ(printCase(reparse(print(*module))), text);
  EXPECT_EQ(printCase(reparse(
                print(*module, OpPrintingFlags().printGenericOpForm()))),
            text);
}

TEST_F(CaseFormatTest, KeepsTheBitsOfSpecialFloats) {
  Case special = makeBareCase();
  std::vector<uint64_t> patterns{0x7ff8000000000123, 0x8000000000000000};
  for (uint64_t bits : patterns)
    special.inputs[0].values.push_back(decode(ElementType::F64, bits));
  Case parsed = reparse(printCase(special));
  std::vector<uint64_t> found;
  for (Number value : parsed.inputs[0].values)
    found.push_back(encode(ElementType::F64, value));
  EXPECT_EQ(found, patterns);
}

TEST_F(CaseFormatTest, LeavesOutDefaults) {
  EXPECT_THAT(printCase(makeBareCase()),
              HasSubstr("module attributes {\n  tilefuzz.version = 1\n} {"));
}

TEST_F(CaseFormatTest, TellsAnEmptyScheduleFromNone) {
  Case bare = makeBareCase();
  EXPECT_FALSE(reparse(printCase(bare)).schedule);
  bare.schedule.emplace();
  EXPECT_EQ(reparse(printCase(bare)).schedule, Schedule());
}

TEST_F(CaseFormatTest, KeepsAScriptThatDoesNotParse) {
  Case broken = makeBareCase();
  broken.schedule = {Step::script("transform.mine\n\"x\"")};
  EXPECT_EQ(reparse(printCase(broken)).schedule, broken.schedule);
}

TEST_F(CaseFormatTest, RejectsOtherVersions) {
  EXPECT_THAT(getError("tilefuzz.version = 2, tilefuzz.new = 1"),
              HasSubstr("file.mlir: the case has format version 2"));
  EXPECT_THAT(getError("tilefuzz.entry = \"kernel\""),
              HasSubstr("no 'tilefuzz.version'"));
  EXPECT_THAT(getError("tilefuzz.version = \"1\""),
              HasSubstr("expected a positive integer"));
}

TEST_F(CaseFormatTest, NamesBadSettings) {
  for (auto [setting, message] : {
           std::pair("shedule = []", "'tilefuzz.shedule': unknown setting"),
           {"entry = 3", "'tilefuzz.entry': expected a string, found 3"},
           {"entry = \"main\"", "@main is not a function"},
           {"schedule = \"cse\"", "expected a list"},
           {"schedule = [@kernel]", "no nested module @kernel"},
           {"target = \"gpu\"", "expected \"sme\" or \"host\""},
           {"opt_level = 4", "an integer from 0 to 3"},
           {"lengths = [{svl = 384, vl = 128}]", "a power of two"},
           {"lengths = [{svl = 128, vl = 4096}]", "a power of two"},
           {"lengths = [{svl = 128}]", "missing key 'vl'"},
           {"rtol = -1.0", "not negative"},
           {"inputs = [{argument = 0, value = [1]}]", "unknown key 'value'"},
           {"inputs = [{argument = 0}, {argument = 0}]", "given twice"},
           {"inputs = [{argument = 0, shape = array<i64: -1>}]", "negative"},
           {"inputs = [{argument = 0, values = [\"1\"]}]", "expected a number"},
       })
    EXPECT_THAT(
        getError(std::string("tilefuzz.version = 1, tilefuzz.") + setting),
        HasSubstr(message));
}

} // namespace
