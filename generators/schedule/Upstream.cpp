// The stages of a schedule of stock transformations: single ops, the whole
// function, bufferization, and the whole function again.

#include "generators/core/Table.h"
#include "generators/schedule/PartialSchedule.h"
#include "generators/schedule/Schedules.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace tilefuzz::generators {

std::string chooseAlternatives(Choices &choices, StringRef text) {
  std::string chosen;
  while (text.contains('<')) {
    auto [before, rest] = text.split('<');
    auto [group, after] = rest.split('>');
    SmallVector<StringRef> alternatives;
    group.split(alternatives, '|');
    chosen += (before + choices.pick(alternatives)).str();
    text = after;
  }
  return chosen + text.str();
}

static void bufferize(PartialSchedule &partial) {
  Choices &choices = partial.choices;
  for (const char *pass :
       {"eliminate-empty-tensors", "empty-tensor-to-alloc-tensor"})
    if (choices.chance(30))
      partial.addPasses(pass);
  // Tile loads are known to ignore strides, which these layouts would hide.
  StringRef layout =
      partial.mayHave(Tiles)
          ? "identity-layout-map"
          : "<identity-layout-map|infer-layout-map|fully-dynamic-layout-map>";
  partial.addPasses(chooseAlternatives(
      choices,
      ("one-shot-bufferize{bufferize-function-boundaries "
       "allow-return-allocs-from-loops function-boundary-type-conversion=" +
       layout +
       "<||| analysis-heuristic=top-down"
       "| analysis-heuristic=bottom-up-from-terminators"
       "| analysis-heuristic=fuzzer analysis-fuzzer-seed=1"
       "| copy-before-write><||| buffer-alignment=16>}")
          .str()));
  partial.contents =
      (partial.contents & ~(Tensors | Pads)) | Buffers | Allocations;
  if (partial.mayHave(Slices | Reshapes))
    partial.contents |= Aliases;
}

static void addRewrites(PartialSchedule &partial, unsigned percentFirst) {
  for (unsigned count = 0;
       count < 5 && partial.choices.chance(count == 0 ? percentFirst : 55);
       ++count)
    addRewrite(partial);
}

static void addSmePasses(PartialSchedule &partial) {
  // The lowering runs whichever of these the schedule has left out.
  static constexpr StringLiteral passes[] = {
      "canonicalize", "arm-sme-vector-legalization", "canonicalize", "cse",
      "func.func(arm-sme-outer-product-fusion)"};
  for (StringRef pass : passes)
    if (partial.choices.chance(50))
      partial.addPasses(pass.str());
}

static std::vector<Lengths> chooseLengths(PartialSchedule &partial) {
  // The arrays are small, so only the short lengths cut them into tiles.
  constexpr std::array<unsigned, 5> all{128, 256, 512, 1024, 2048};
  if (!partial.mayHave(Scalable))
    return {Lengths()};
  Lengths shortest{128, partial.choices.pick(all)};
  unsigned longer = partial.choices.pick({256, 512});
  std::vector<Lengths> lengths{shortest, {longer, partial.choices.pick(all)}};
  // Only the first is interpreted, and at the shortest a lost `vscale` is 1.
  if (partial.choices.allows(4) && !partial.choices.chance(30))
    std::swap(lengths[0], lengths[1]);
  return lengths;
}

/// The first stage, which singles out ops of the program as it was built.
static void transformParts(PartialSchedule &partial, ModuleOp program,
                           ArrayRef<TopLevelOp> ops) {
  Choices &choices = partial.choices;
  if (choices.allows(4)) {
    // How vectors of less than a byte lie in memory is settled only by this.
    if (partial.mayHaveOps("type.i4"))
      return partial.addPasses(chooseAlternatives(
          choices, "func.func(test-emulate-narrow-int{arith-compute-bitwidth=1 "
                   "memref-load-bitwidth=8<| disable-atomic-rmw>})"));
    if ((choices.chance(15) && pipelineLoop(partial, program)) ||
        (choices.chance(10) && fuseSiblings(partial, ops)))
      return;
    // The test pass does not look whether an op suits the loops it is given.
    auto mayCollapse = [](linalg::LinalgOp op) {
      return op.getNumLoops() < 3 || !op.hasOnlyProjectedPermutations()
                 ? WalkResult::interrupt()
                 : WalkResult::advance();
    };
    if (!ops.empty() && choices.chance(6) &&
        !program.walk(mayCollapse).wasInterrupted())
      return partial.addPasses(chooseAlternatives(
          choices,
          "func.func(linalg-generalize-named-ops,test-linalg-elementwise-"
          "fusion-patterns{collapse-dimensions-control=<0,1|1,2>})"));
    if (partial.mayHaveOps("linalg.conv|linalg.depthwise|linalg.pooling") &&
        choices.chance(50))
      return transformOps(partial, ops);
  }
  bool hasLoops = partial.mayHave(ForLoops | Foralls);
  if (hasLoops && !partial.mayHave(Tiles) && choices.chance(35))
    transformLoop(partial, program, ops);
  else if (choices.chance(hasLoops ? 25 : 62))
    transformOps(partial, ops);
}

static void deallocate(PartialSchedule &partial) {
  if (!partial.choices.allows(4) || !partial.choices.chance(30))
    return partial.addPasses("buffer-deallocation-pipeline");
  partial.addPasses(chooseAlternatives(
      partial.choices,
      "ownership-based-buffer-deallocation<|{private-function-dynamic-"
      "ownership}><|,canonicalize><|,buffer-deallocation-simplification>,"
      "bufferization-lower-deallocations"));
}

/// With other options than those of the plain lowering, which does the rest.
static void lowerVectors(PartialSchedule &partial) {
  if (!partial.choices.allows(4) || !partial.mayHave(Vectors) ||
      partial.mayHave(Scalable | Linalg) || !partial.choices.chance(8))
    return;
  partial.addPasses(chooseAlternatives(
      partial.choices,
      "func.func(lower-vector-mask,lower-vector-multi-reduction),"
      "convert-vector-to-scf,convert-vector-to-llvm{vector-contract-lowering="
      "<dot|outerproduct|parallelarith> vector-transpose-lowering="
      "<eltwise|shuffle1d><| force-32bit-vector-indices=false>"
      "<| reassociate-fp-reductions><| enable-arm-sve>}"));
}

void chooseUpstreamSchedule(Choices &choices, ArrayRef<TopLevelOp> ops,
                            Case &theCase) {
  PartialSchedule partial{choices, theCase.machine.target};
  partial.start(*theCase.program);
  transformParts(partial, *theCase.program, ops);
  partial.script.flushInto(partial.schedule);
  if (partial.schedule.empty())
    addRewrite(partial);
  addRewrites(partial, partial.mayHave(Vectors) ? 80 : 55);

  // Packs cannot be bufferized.
  if (partial.mayHave(Tensors) && !partial.mayHave(Packs) &&
      choices.chance(40)) {
    bufferize(partial);
    addRewrites(partial, 65);
  }
  if (!partial.mayHave(Tensors)) {
    if (partial.mayHave(Allocations) && !partial.mayHave(Frees | AffineLoops) &&
        choices.chance(35))
      deallocate(partial);
    if (partial.mayHave(Tiles))
      addSmePasses(partial);
    lowerVectors(partial);
  }

  partial.script.flushInto(partial.schedule);
  theCase.schedule = std::move(partial.schedule);
  theCase.machine.optLevel = choices.below(4);
  if (partial.target == Target::Sme)
    theCase.machine.lengths = chooseLengths(partial);
}

} // namespace tilefuzz::generators
