// The stages of a schedule of stock transformations: single ops, the whole
// function, bufferization, and the whole function again.

#include "generators/core/Table.h"
#include "generators/schedule/PartialSchedule.h"
#include "generators/schedule/Schedules.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace tilefuzz::generators {

/// By the start of an op's name.
static constexpr std::pair<StringLiteral, unsigned> contentsByName[] = {
    {"linalg.generic", Generics},
    {"linalg.matmul", Matmuls},
    {"linalg.batch_matmul", Matmuls},
    {"linalg.pack", Packs},
    {"linalg.unpack", Packs},
    {"tensor.pad", Pads},
    {"tensor.expand_shape", Reshapes},
    {"tensor.collapse_shape", Reshapes},
    {"tensor.concat", Reshapes},
    {"memref.expand_shape", Reshapes | Slices},
    {"memref.collapse_shape", Reshapes | Slices},
    {"tensor.extract_slice", Slices},
    {"tensor.insert_slice", Slices},
    {"memref.subview", Slices},
    {"scf.for", ForLoops},
    {"scf.forall", Foralls},
    {"scf.parallel", ParallelLoops},
    {"affine.parallel", AffineLoops},
    {"memref.alloc", Allocations},
    {"memref.dealloc", Frees},
    {"vector.", Vectors},
    {"vector.multi_reduction", Reductions},
};

static unsigned findContents(Type type) {
  if (auto vector = dyn_cast<VectorType>(type))
    return (vector.isScalable() ? Scalable : 0U) |
           (vector.getNumScalableDims() > 1 ? Tiles : 0U);
  auto array = dyn_cast<ShapedType>(type);
  if (!array)
    return 0;
  return (isa<TensorType>(array) ? Tensors : Buffers) |
         (llvm::is_contained(array.getShape(), 1) ? UnitSizes : 0U);
}

static unsigned findContents(ModuleOp program) {
  unsigned contents = 0;
  program.walk([&](Operation *op) {
    for (auto [prefix, bits] : contentsByName)
      contents |= op->getName().getStringRef().starts_with(prefix) ? bits : 0;
    for (Type type : op->getOperandTypes())
      contents |= findContents(type);
    contents |= isa<linalg::LinalgOp>(op) ? Linalg : 0U;
  });
  return contents;
}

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
  return {shortest, {longer, partial.choices.pick(all)}};
}

void chooseUpstreamSchedule(Choices &choices, ArrayRef<TopLevelOp> ops,
                            Case &theCase) {
  PartialSchedule partial{choices, theCase.machine.target,
                          findContents(*theCase.program)};
  bool hasLoops = partial.mayHave(ForLoops | Foralls);
  if (hasLoops && !partial.mayHave(Tiles) && choices.chance(35))
    transformLoop(partial, *theCase.program, ops);
  else if (choices.chance(hasLoops ? 25 : 62))
    transformOps(partial, ops);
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
      partial.addPasses("buffer-deallocation-pipeline");
    if (partial.mayHave(Tiles))
      addSmePasses(partial);
  }

  partial.script.flushInto(partial.schedule);
  theCase.schedule = std::move(partial.schedule);
  theCase.machine.optLevel = choices.below(4);
  if (partial.target == Target::Sme)
    theCase.machine.lengths = chooseLengths(partial);
}

} // namespace tilefuzz::generators
