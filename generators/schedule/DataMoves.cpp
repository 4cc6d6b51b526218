// The moves that change where an op's data are: in padded or packed tensors, in
// buffers of their own, or in vectors.

#include "generators/core/Table.h"
#include "generators/schedule/Subject.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace tilefuzz::generators {

using Sizes = SmallVector<int64_t>;

/// Larger vectors take long to compile.
constexpr int64_t maxLanes = 128;

/// Whether iterations on zeros leave the result of the op as it is.
static bool ignoresZeros(const Subject &subject) {
  return isa<linalg::ContractionOpInterface>(subject.op);
}

static bool mayGrow(const Subject &subject, const SubjectLoop &loop) {
  return !loop.isReduction || ignoresZeros(subject);
}

/// Where only parallel loops grow, any value will do that can be divided by.
static std::string printPaddingValues(const Subject &subject) {
  SmallVector<std::string> values;
  for (Value operand : subject.op->getOperands()) {
    Type type = getElementTypeOrSelf(operand);
    values.push_back(llvm::formatv("{0}{1} : {2}",
                                   ignoresZeros(subject) ? 0 : 1,
                                   isa<FloatType>(type) ? ".0" : "", type));
  }
  return "padding_values = [" + llvm::join(values, ", ") + "]";
}

static int64_t growToMultiple(Choices &choices, SubjectLoop &loop) {
  int64_t multiple = choices.pick({2, 4, 3, 1});
  loop.size = llvm::alignTo(loop.size, multiple);
  return multiple;
}

static void notePadding(Subject &subject, const Handle &padded) {
  subject.handle = padded;
  subject.isIntact = false;
  subject.partial.contents |= Pads | Slices;
}

static void hoistPad(Subject &subject) {
  Choices &choices = subject.partial.choices;
  Script &script = subject.partial.script;
  unsigned operand = choices.below(subject.op->getNumOperands());
  Handle producer = script
                        .add(llvm::formatv("get_producer_of_operand {0}[{1}]",
                                           subject.handle.name, operand),
                             subject.handle, handleType.str())
                        .front();
  script.apply("structured.hoist_pad", producer,
               "by " + Twine(choices.between(1, subject.around.size())) +
                   " loops");
  // Hoisting may have rebuilt the loops.
  subject.around.clear();
  subject.isFinished = true;
}

void pad(Subject &subject) {
  Choices &choices = subject.partial.choices;
  bool roundsUp = choices.chance(55);
  Sizes dimensions, multiples, keptPads;
  for (auto [index, loop] : llvm::enumerate(subject.loops)) {
    if (!mayGrow(subject, loop) || choices.chance(15))
      continue;
    dimensions.push_back(index);
    if (roundsUp)
      multiples.push_back(growToMultiple(choices, loop));
  }
  for (unsigned count = subject.op->getNumOperands(); count > 0; --count)
    keptPads.push_back(choices.chance(30));
  std::string text = llvm::formatv(
      "{0}{{{1}, padding_dimensions = {2}, nofold_flags = {3}, copy_back_op = "
      "\"{4}\"}",
      multiples.empty() ? ""
                        : "pad_to_multiple_of " + printList(multiples) + " ",
      printPaddingValues(subject), printList(dimensions), printList(keptPads),
      choices.pick({"none", "linalg.copy"}));
  notePadding(subject, subject.partial.script
                           .apply("structured.pad", subject.handle, text, 3)
                           .front());
  if (!subject.around.empty() && !subject.isInForall && choices.chance(40))
    hoistPad(subject);
}

void padIterationSpace(Subject &subject) {
  Choices &choices = subject.partial.choices;
  Sizes multiples;
  for (SubjectLoop &loop : subject.loops)
    multiples.push_back(mayGrow(subject, loop) && !choices.chance(25)
                            ? growToMultiple(choices, loop)
                            : 0);
  std::string text =
      llvm::formatv("to padding_sizes {0} pad_to_multiple_of {{{1}}",
                    printList(multiples), printPaddingValues(subject));
  notePadding(subject, subject.partial.script
                           .apply("structured.pad_tiling_interface",
                                  subject.handle, text, 2)
                           .front());
}

static void lowerPacks(Script &script, const Handle &packs) {
  script.add("structured.lower_pack " + packs.name, packs,
             {getHandleType("tensor.pad"), getHandleType("tensor.expand_shape"),
              getHandleType("linalg.transpose")});
}

static void lowerUnpacks(Script &script, const Handle &unpacks) {
  script.add("structured.lower_unpack " + unpacks.name, unpacks,
             {getHandleType("tensor.empty"), getHandleType("linalg.transpose"),
              getHandleType("tensor.collapse_shape"),
              getHandleType("tensor.extract_slice")});
}

void lowerPacking(Subject &subject) {
  Script &script = subject.partial.script;
  Handle typed =
      script.cast(subject.handle, subject.op->getName().getStringRef());
  (isa<linalg::PackOp>(subject.op) ? lowerPacks : lowerUnpacks)(script, typed);
  subject.partial.contents |= Linalg | Pads | Reshapes | Slices;
  subject.isFinished = true;
}

void pack(Subject &subject) {
  Choices &choices = subject.partial.choices;
  Sizes tiles;
  SmallVector<SubjectLoop> inner;
  for (SubjectLoop &loop : subject.loops) {
    int64_t tile = choices.pick({2, 0, 3, 4});
    // Packing pads with zeros.
    if (tile != 0 && !mayGrow(subject, loop) &&
        !(loop.isStatic && loop.size % tile == 0))
      tile = 0;
    tiles.push_back(tile);
    if (tile == 0)
      continue;
    loop.size = llvm::divideCeilSigned(loop.size, tile);
    inner.push_back({tile, true, loop.isReduction});
  }
  subject.loops.append(inner);
  subject.handle = subject.partial.script
                       .apply("structured.pack", subject.handle,
                              "packed_sizes = " + printList(tiles))
                       .front();
  subject.isIntact = subject.isAsNamed = false;
  subject.partial.contents |= Packs | Generics | UnitSizes;
}

void promote(Subject &subject) {
  Choices &choices = subject.partial.choices;
  // Tiling has made a subview of the init or of an input; the rest are skipped.
  std::string text = chooseAlternatives(
      choices,
      "{alignment = <16|64><|, use_alloca><|, use_original_subview_size>}");
  subject.handle =
      subject.partial.script.apply("structured.promote", subject.handle, text)
          .front();
  subject.isIntact = false;
  subject.partial.contents |= Allocations | Frees;
}

static void vectorize(Subject &subject, const Twine &sizes) {
  bool looksUp = false;
  subject.op->walk([&](Operation *op) {
    looksUp |= op->getName().getStringRef() == "tensor.extract";
  });
  bool contracts = isa<linalg::ContractionOpInterface>(subject.op) &&
                   subject.isAsNamed && !subject.partial.mayHave(Scalable) &&
                   subject.partial.choices.chance(40);
  subject.partial.script.applyBare("structured.vectorize", subject.handle,
                                   sizes + (looksUp ? " {vectorize_nd_extract}"
                                            : contracts
                                                ? " {create_named_contraction}"
                                                : ""));
  subject.partial.contents |=
      Vectors | (subject.countReductions() > 0 ? Reductions : 0U);
  subject.isFinished = true;
}

void vectorizeWhole(Subject &subject) { vectorize(subject, ""); }

static void lowerAsInnerReductions(Subject &subject) {
  subject.partial.script.applyPatterns(
      "vector.lower_multi_reduction lowering_strategy = innerreduction");
}

/// Tiles the op until its iterations fit into a vector, with room for masks.
static void shrink(Subject &subject) {
  if (2 * subject.countPoints() <= maxLanes)
    return;
  Sizes tiles;
  int64_t room = maxLanes / 2;
  for (const SubjectLoop &loop : llvm::reverse(subject.loops)) {
    int64_t tile =
        std::min({loop.size, room, subject.partial.choices.between(2, 5)});
    room /= tile;
    tiles.insert(tiles.begin(), tile);
  }
  tileBy(subject, tiles);
}

void vectorizeWithMasks(Subject &subject) {
  Choices &choices = subject.partial.choices;
  shrink(subject);
  int64_t lanes = subject.countPoints();
  Sizes sizes;
  for (const SubjectLoop &loop : llvm::reverse(subject.loops)) {
    int64_t size = choices.pick<int64_t>(
        {loop.size, loop.size + 1, int64_t(llvm::NextPowerOf2(loop.size))});
    if (lanes / loop.size * size > maxLanes)
      size = loop.size;
    lanes = lanes / loop.size * size;
    sizes.insert(sizes.begin(), size);
  }
  vectorize(subject, "vector_sizes " + printList(sizes));
  // Few passes cope with a transfer in a region, and bufferization may refuse.
  if (choices.chance(65))
    subject.partial.script.applyPatterns("vector.lower_masked_transfers");
  // The lowering that follows every schedule has only the other strategy.
  if (subject.countReductions() > 0 && choices.chance(45))
    lowerAsInnerReductions(subject);
}

/// Tiles by `sizes`, of which those in brackets are scalable, and vectorizes.
static void tileAndVectorize(Subject &subject, ArrayRef<std::string> sizes) {
  std::string list = "[" + llvm::join(sizes, ", ") + "]";
  subject.handle = subject.partial.script
                       .apply("structured.tile_using_for", subject.handle,
                              "tile_sizes " + list, 1 + sizes.size())
                       .front();
  subject.partial.contents |= Scalable | ForLoops | Slices;
  vectorize(subject, "vector_sizes " + list);
  subject.around.clear();
}

static std::string printScalableSide(const Subject &subject) {
  Type type = getElementTypeOrSelf(subject.op->getOperands().back());
  return llvm::formatv("[{0}]",
                       128 / std::max(type.getIntOrFloatBitWidth(), 8U));
}

void vectorizeScalably(Subject &subject) {
  SmallVector<std::string> sizes;
  while (sizes.size() + 1 < subject.loops.size())
    sizes.push_back(chooseAlternatives(subject.partial.choices, "<1|1|2>"));
  sizes.push_back(printScalableSide(subject));
  tileAndVectorize(subject, sizes);
  // The other strategy would unroll the scalable dimension.
  if (subject.loops.back().isReduction)
    lowerAsInnerReductions(subject);
}

void vectorizeForSme(Subject &subject) {
  PartialSchedule &partial = subject.partial;
  std::string side = printScalableSide(subject);
  tileAndVectorize(subject, {side, side, "1"});
  partial.script.applyPatterns(
      "vector.lower_masked_transfers; vector.transfer_permutation_patterns;"
      "vector.reduction_to_contract");
  partial.script.applyPatterns(
      "vector.lower_contraction lowering_strategy = \"outerproduct\";"
      "vector.lower_masks; canonicalization");
  partial.contents |= Tiles;
}

} // namespace tilefuzz::generators
