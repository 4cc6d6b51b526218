// Schedules for programs in Arm's own dialects.

#include "generators/schedule/PartialSchedule.h"
#include "generators/schedule/Schedules.h"

using namespace mlir;

namespace tilefuzz::generators {

/// Passes that any compiler runs between its lowerings. The inliner is not
/// among them: it knows nothing of the modes of functions.
static void addCleanUps(PartialSchedule &partial, unsigned percent) {
  while (partial.choices.chance(std::exchange(percent, 25)))
    partial.addPasses(chooseAlternatives(
        partial.choices, "<canonicalize|canonicalize|cse|sccp|loop-invariant-"
                         "code-motion|control-flow-sink>"));
}

static void finishArmSchedule(PartialSchedule &partial, Case &theCase) {
  Choices &choices = partial.choices;
  partial.script.flushInto(partial.schedule);
  if (partial.schedule.empty())
    partial.addPasses("canonicalize");
  theCase.schedule = std::move(partial.schedule);
  theCase.machine.optLevel = choices.below(4);
  // Spills take long at the long lengths.
  std::vector<unsigned> streaming{128, choices.pick({256U, 512U})};
  if (choices.chance(10))
    streaming.push_back(choices.pick({1024, 2048}));
  for (unsigned svl : streaming)
    theCase.machine.lengths.push_back(
        {svl, choices.pick({128U, 256U, 512U, 1024U, 2048U})});
}

void chooseSmeSchedule(Choices &choices, ArrayRef<TopLevelOp>, Case &theCase) {
  PartialSchedule partial{choices, Target::Sme};
  bool declaresModes = llvm::any_of(
      theCase.program->getOps<func::FuncOp>(), [](func::FuncOp function) {
        return !function->getDiscardableAttrs().empty();
      });
  // In the order of LLVM's own pipeline. The plain lowering does what is left.
  SmallVector<StringRef> stages{
      "canonicalize,arm-sme-vector-legalization,canonicalize<,cse|>",
      "convert-arith-to-arm-sme,convert-vector-to-arm-sme,func.func(arm-sme-"
      "outer-product-fusion)",
      "convert-arm-sme-to-scf,convert-vector-to-scf{full-unroll "
      "lower-scalable}"};
  if (!declaresModes && choices.chance(60))
    stages.push_back("func.func(enable-arm-streaming{streaming-mode=<streaming-"
                     "locally|streaming> "
                     "za-mode=<new-za|new-za|inout-za><| if-required-by-ops| "
                     "if-scalable-and-supported>})");
  stages.push_back("convert-scf-to-cf");
  stages.push_back(
      choices.chance(12)
          ? "func.func(test-arm-sme-tile-allocation<|{preprocess-only}>)"
          : "func.func(convert-arm-sme-to-llvm)<|,canonicalize,cse>");
  if (choices.chance(25))
    stages.truncate(choices.below(stages.size()));
  for (StringRef stage : stages) {
    addCleanUps(partial, 12);
    partial.addPasses(chooseAlternatives(choices, stage));
  }
  finishArmSchedule(partial, theCase);
}

void chooseZaSchedule(Choices &choices, ArrayRef<TopLevelOp>, Case &theCase) {
  PartialSchedule partial{choices, Target::Sme};
  addCleanUps(partial, 50);
  if (choices.chance(30)) {
    partial.addPasses("convert-scf-to-cf");
    addCleanUps(partial, 50);
  }
  finishArmSchedule(partial, theCase);
}

void chooseSveSchedule(Choices &choices, ArrayRef<TopLevelOp>, Case &theCase) {
  PartialSchedule partial{choices, Target::Sme};
  addCleanUps(partial, 30);
  partial.addPasses("func.func(arm-sve-legalize-vector-storage)");
  bool usesPatterns = choices.chance(55);
  if (usesPatterns) {
    partial.script.applyPatterns(
        "arm_sve.vector_contract_to_i8mm; arm_sve.vector_contract_to_bfmmla; "
        "arm_neon.vector_contract_to_i8mm; arm_neon.vector_contract_to_bfmmla");
    addCleanUps(partial, 30);
  }
  if (!usesPatterns || choices.chance(40))
    partial.addPasses("arm-neon-2d-to-intr,convert-vector-to-scf{full-unroll},"
                      "convert-vector-to-llvm{enable-arm-sve "
                      "enable-arm-neon enable-arm-i8mm enable-arm-bf16}");
  finishArmSchedule(partial, theCase);
}

} // namespace tilefuzz::generators
