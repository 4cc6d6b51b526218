// The reducer against judges that only read a case's text.

#include "fuzz/reduce/Reduce.h"
#include "fuzz/identity/Signature.h"
#include "fuzz/reduce/Size.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/case/Context.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"

#include <gmock/gmock.h>

using namespace mlir;
using namespace tilefuzz;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

namespace {

constexpr StringLiteral loopOfCalls = R"mlir(
  func.func private @square(%x: i64) -> i64 {
    %y = arith.muli %x, %x : i64
    return %y : i64
  }
  func.func @kernel(%unused: f32, %m: memref<9xi64>, %k: i64) -> i64 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c9 = arith.constant 9 : index
    %r = scf.for %i = %c0 to %c9 step %c1 iter_args(%sum = %k) -> i64 {
      %x = memref.load %m[%i] : memref<9xi64>
      %y = func.call @square(%x) : (i64) -> i64
      memref.store %y, %m[%i] : memref<9xi64>
      %next = arith.subi %sum, %y : i64
      scf.yield %next : i64
    }
    return %r : i64
  })mlir";

Judgement blameOn(StringRef step) {
  Judgement judgement{Verdict::Mismatch};
  judgement.blame = Blame{step.str()};
  return judgement;
}

/// Fails a case that has all of `words`.
Judge needing(const std::vector<std::string> &words) {
  return [=](const Case &theCase, const JudgeOptions &) {
    EXPECT_TRUE(succeeded(verify(*theCase.program)));
    std::string text = printCase(theCase);
    return llvm::all_of(
               words,
               [&](StringRef word) { return StringRef(text).contains(word); })
               ? blameOn("bad")
               : Judgement{};
  };
}

std::string printProgram(const Case &theCase) {
  std::string text;
  llvm::raw_string_ostream(text) << theCase.program.get().getBody()->front();
  return text;
}

class ReduceTest : public testing::Test {
protected:
  Case parse(StringRef program) {
    Case theCase;
    theCase.program = parseSourceString<ModuleOp>(program, context.get());
    theCase.schedule = {Step::passes("a,bad{x=1 tile-sizes=8,16 y={p q}},b")};
    return theCase;
  }

  std::unique_ptr<MLIRContext> context = createContext();
  Case failing = parse(loopOfCalls);
  Judgement finding = blameOn("bad");
};

TEST_F(ReduceTest, LeavesOnlyWhatTheJudgeNeeds) {
  Judge storesProduct = [](const Case &theCase, const JudgeOptions &options) {
    bool found = false;
    theCase.program.get().walk([&](memref::StoreOp store) {
      found |= isa_and_present<arith::MulIOp, func::CallOp>(
          store.getValue().getDefiningOp());
    });
    return found ? needing({"arith.muli"})(theCase, options) : Judgement{};
  };
  Reduction result = reduce(failing, finding, storesProduct, {});
  EXPECT_TRUE(result.finished);
  EXPECT_EQ(printProgram(result.smallest),
            R"(func.func @kernel(%arg0: memref<2xi32>) {
  %c1_i32 = arith.constant 1 : i32
  %c0 = arith.constant 0 : index
  %0 = arith.muli %c1_i32, %c1_i32 : i32
  memref.store %0, %arg0[%c0] : memref<2xi32>
  return
})");
}

TEST_F(ReduceTest, LeavesALoopSomethingToDo) {
  Judge judge = needing({"scf.for", "memref.store"});
  EXPECT_EQ(countLostPoints(reduce(failing, finding, judge, {}).smallest), 0u);
  EXPECT_GT(
      countLostPoints(
          reduce(failing, finding, judge, {.keepsPoint = false}).smallest),
      0u);
}

TEST_F(ReduceTest, KeepsToWhatTheCallerAccepts) {
  ReduceOptions options;
  options.accepts = [](const Case &candidate, const Judgement &) {
    return StringRef(printCase(candidate)).contains("arith.subi");
  };
  EXPECT_THAT(
      printCase(
          reduce(failing, finding, needing({"arith.muli"}), options).smallest),
      HasSubstr("arith.subi"));
}

TEST_F(ReduceTest, ShrinksTheSettings) {
  failing.machine = {Target::Sme, {{256, 128}, {1024, 512}}, 0, {"-p", "-q"}};
  failing.origin.token = "token";
  Case smallest =
      reduce(failing, finding, needing({"tile-sizes", "svl = 1024", "-q"}), {})
          .smallest;
  EXPECT_THAT(*smallest.schedule,
              ElementsAre(Step::passes("bad{tile-sizes=0}")));
  EXPECT_EQ(smallest.machine,
            (MachineSettings{Target::Sme, {{1024, 128}}, 2, {"-q"}}));
  EXPECT_EQ(smallest.origin.token, "");
}

TEST_F(ReduceTest, DataFollowTheirArgument) {
  failing.inputs[0].values = {5};
  failing.inputs[1].values = {7, 8, 9, 10};
  Case smallest =
      reduce(failing, finding, needing({"memref<9xi64>", "7, 8"}), {}).smallest;
  EXPECT_EQ(smallest.inputs, (Inputs{{0, {std::nullopt, {7, 8}}}}));
}

TEST_F(ReduceTest, DoesNotDriftToAnotherBucket) {
  Judge judge = [](const Case &theCase, const JudgeOptions &) {
    return blameOn(StringRef(printCase(theCase)).contains("scf.for") ? "bad"
                                                                     : "other");
  };
  Reduction result = reduce(failing, finding, judge, {});
  EXPECT_EQ(result.judgement.getBucket(), "mismatch | bad");
  EXPECT_THAT(printCase(result.smallest), HasSubstr("scf.for"));
}

TEST_F(ReduceTest, StartsAgainIfTheResultDoesNotRecur) {
  Judge judge = [](const Case &theCase, const JudgeOptions &options) {
    Judgement judgement = blameOn("bad");
    judgement.flaky = options.confirm &&
                      !StringRef(printCase(theCase)).contains("memref.store");
    return judgement;
  };
  EXPECT_THAT(printCase(reduce(failing, finding, judge, {}).smallest),
              HasSubstr("memref.store"));
}

TEST_F(ReduceTest, StoppingLeavesTheLastAcceptedCase) {
  std::vector<Case> steps;
  Reduction result =
      reduce(failing, finding, needing({"arith.muli"}),
             {[&] { return steps.size() == 3; },
              [&](const Case &smaller) { steps.push_back(smaller.clone()); }});
  EXPECT_FALSE(result.finished);
  ASSERT_EQ(steps.size(), 3U);
  EXPECT_EQ(printCase(result.smallest), printCase(steps.back()));
}

TEST_F(ReduceTest, GeneratedCasesShrinkAtEachStepAndOnlyLoseTraits) {
  for (uint64_t index = 0; index < 10; ++index) {
    Choices choices = Choices::fromSeed(1, index);
    Case last = Recipe().makeCase(*context, choices);
    // An arbitrary judge leads the reducers through many odd programs.
    unsigned trials = 0;
    Judge judge = [&](const Case &, const JudgeOptions &options) {
      return options.confirm || ++trials % 7 == 0 ? finding : Judgement{};
    };
    unsigned accepted = 0;
    auto check = [&](const Case &next) {
      EXPECT_LT(Size::of(next), Size::of(last));
      EXPECT_THAT(getTraits(next, finding),
                  testing::IsSubsetOf(getTraits(last, finding)));
      last = next.clone();
      ++accepted;
    };
    EXPECT_TRUE(reduce(last.clone(), finding, judge,
                       {nullptr, check, Derivation{{}, choices.getMade()}})
                    .finished);
    EXPECT_GT(accepted, 0U);
  }
}

TEST_F(ReduceTest, TraitsNameTheKindOfMap) {
  auto getTraitsOf = [&](const std::string &index) {
    return getTraits(parse(R"mlir(
      func.func @kernel(%x: memref<?xf32>, %y: memref<?xf32>) {
        linalg.generic {iterator_types = ["parallel"], indexing_maps = [
            affine_map<(i) -> ()mlir" +
                           index + R"mlir()>, affine_map<(i) -> (i)>]}
            ins(%x : memref<?xf32>) outs(%y : memref<?xf32>) {
        ^bb0(%in: f32, %out: f32):
          linalg.yield %in : f32
        }
        return
      })mlir"),
                     finding);
  };
  EXPECT_THAT(getTraitsOf("i"), IsEmpty());
  EXPECT_THAT(getTraitsOf("i + 2"), ElementsAre("offset-map"));
  EXPECT_THAT(getTraitsOf("i floordiv 3"), ElementsAre("div-map"));
  EXPECT_THAT(getTraitsOf("9 - i"), ElementsAre("offset-map", "reversed-map"));
  finding.symptom.frames = {"tile"};
  EXPECT_THAT(getTraitsOf("i + 2"), IsEmpty());
}

} // namespace
