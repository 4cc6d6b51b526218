// The stages of a schedule of stock transformations: single ops, the whole
// function, bufferization, and the whole function again.

#include "generators/Table.h"
#include "generators/schedule/Draft.h"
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

static void bufferize(Draft &draft) {
  Choices &choices = draft.choices;
  for (const char *pass :
       {"eliminate-empty-tensors", "empty-tensor-to-alloc-tensor"})
    if (choices.chance(30))
      draft.addPasses(pass);
  // Tile loads are known to ignore strides, which these layouts would hide.
  StringRef layout =
      draft.mayHave(Tiles)
          ? "identity-layout-map"
          : "<identity-layout-map|infer-layout-map|fully-dynamic-layout-map>";
  draft.addPasses(chooseAlternatives(
      choices,
      ("one-shot-bufferize{bufferize-function-boundaries "
       "allow-return-allocs-from-loops function-boundary-type-conversion=" +
       layout +
       "<||| analysis-heuristic=top-down"
       "| analysis-heuristic=bottom-up-from-terminators"
       "| analysis-heuristic=fuzzer analysis-fuzzer-seed=1"
       "| copy-before-write><||| buffer-alignment=16>}")
          .str()));
  draft.contents = (draft.contents & ~(Tensors | Pads)) | Buffers | Allocations;
}

static void addRewrites(Draft &draft, unsigned percentFirst) {
  for (unsigned count = 0;
       count < 5 && draft.choices.chance(count == 0 ? percentFirst : 55);
       ++count)
    addRewrite(draft);
}

static void addSmePasses(Draft &draft) {
  // The lowering runs whichever of these the schedule has left out.
  static constexpr StringLiteral passes[] = {
      "canonicalize", "arm-sme-vector-legalization", "canonicalize", "cse",
      "func.func(arm-sme-outer-product-fusion)"};
  for (StringRef pass : passes)
    if (draft.choices.chance(50))
      draft.addPasses(pass.str());
}

static std::vector<Lengths> chooseLengths(Draft &draft) {
  // The arrays are small, so only the short lengths cut them into tiles.
  constexpr std::array<unsigned, 5> all{128, 256, 512, 1024, 2048};
  if (!draft.mayHave(Scalable))
    return {Lengths()};
  Lengths shortest{128, draft.choices.pick(all)};
  unsigned longer = draft.choices.pick({256, 512});
  return {shortest, {longer, draft.choices.pick(all)}};
}

void chooseUpstreamSchedule(Choices &choices, ArrayRef<TopLevelOp> ops,
                            Case &theCase) {
  Draft draft{choices, theCase.machine.target, findContents(*theCase.program)};
  bool hasLoops = draft.mayHave(ForLoops | Foralls);
  if (hasLoops && !draft.mayHave(Tiles) && choices.chance(35))
    transformLoop(draft, *theCase.program, ops);
  else if (choices.chance(hasLoops ? 25 : 62))
    transformOps(draft, ops);
  draft.script.flushInto(draft.schedule);
  if (draft.schedule.empty())
    addRewrite(draft);
  addRewrites(draft, draft.mayHave(Vectors) ? 80 : 55);

  // Packs cannot be bufferized.
  if (draft.mayHave(Tensors) && !draft.mayHave(Packs) && choices.chance(40)) {
    bufferize(draft);
    addRewrites(draft, 65);
  }
  if (!draft.mayHave(Tensors)) {
    if (draft.mayHave(Allocations) && !draft.mayHave(Frees | AffineLoops) &&
        choices.chance(35))
      draft.addPasses("buffer-deallocation-pipeline");
    if (draft.mayHave(Tiles))
      addSmePasses(draft);
  }

  draft.script.flushInto(draft.schedule);
  theCase.schedule = std::move(draft.schedule);
  theCase.machine.optLevel = choices.below(4);
  if (draft.target == Target::Sme)
    theCase.machine.lengths = chooseLengths(draft);
}

} // namespace tilefuzz::generators
