// The moves that cut an op's iteration space: tiling, fusion and splitting.

#include "generators/core/Table.h"
#include "generators/schedule/Subject.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace tilefuzz::generators {

using Sizes = SmallVector<int64_t>;

static int64_t chooseTile(Choices &choices, int64_t size) {
  if (choices.chance(8))
    return size + choices.below(3);
  return chooseTileSize(choices, size, 6);
}

/// Tiles at least one of the loops that `mayTile`, of which there must be one.
static Sizes chooseTiles(Subject &subject,
                         function_ref<bool(const SubjectLoop &)> mayTile) {
  Choices &choices = subject.partial.choices;
  auto weights = llvm::map_to_vector(
      subject.loops, [&](const SubjectLoop &loop) -> unsigned {
        return mayTile(loop) ? std::min<int64_t>(loop.size, 3) : 0;
      });
  size_t certain = choices.weighted(weights);
  Sizes tiles;
  for (auto [index, loop] : llvm::enumerate(subject.loops))
    tiles.push_back(index == certain || (mayTile(loop) && choices.chance(45))
                        ? chooseTile(choices, loop.size)
                        : 0);
  return tiles;
}

static bool isAny(const SubjectLoop &) { return true; }
static bool isParallel(const SubjectLoop &loop) { return !loop.isReduction; }
static bool isReduction(const SubjectLoop &loop) { return loop.isReduction; }

Sizes chooseParallelTiles(Subject &subject) {
  return chooseTiles(subject, isParallel);
}

static unsigned countTiled(ArrayRef<int64_t> tiles) {
  return tiles.size() - llvm::count(tiles, 0);
}

/// `results` are the tiled op and its loops.
static void noteTiling(Subject &subject, ArrayRef<int64_t> tiles,
                       ArrayRef<Handle> results, bool isForall) {
  for (auto [loop, tile] : llvm::zip_equal(subject.loops, tiles)) {
    if (tile == 0 || (loop.isStatic && tile >= loop.size))
      continue;
    loop.isStatic = tile == 1 || (loop.isStatic && loop.size % tile == 0);
    loop.size = tile;
    loop.isTiled = true;
    subject.partial.contents |= tile == 1 ? UnitSizes : 0U;
  }
  subject.handle = results.front();
  subject.around.assign(results.begin() + 1, results.end());
  subject.isInForall = isForall;
  subject.partial.contents |= Slices | (isForall ? Foralls : ForLoops);
  // The tiles of pads and packs are several ops, of other sizes.
  subject.isFinished = !isa<linalg::LinalgOp>(subject.op);
}

static std::string chooseInterchange(Subject &subject, StringRef keyword) {
  if (!subject.partial.choices.chance(30))
    return "";
  auto order = llvm::to_vector(llvm::seq<int64_t>(subject.loops.size()));
  shuffle(subject.partial.choices, order);
  return keyword.str() + printList(order);
}

void tileBy(Subject &subject, ArrayRef<int64_t> sizes) {
  std::string interchange = chooseInterchange(subject, " interchange = ");
  noteTiling(subject, sizes,
             subject.partial.script.apply(
                 "structured.tile_using_for", subject.handle,
                 "tile_sizes " + printList(sizes) + interchange,
                 1 + countTiled(sizes)),
             /*isForall=*/false);
}

void tileUsingFor(Subject &subject) {
  tileBy(subject, chooseTiles(subject, isAny));
}

void tileUsingForall(Subject &subject) {
  Sizes tiles = chooseTiles(subject, isParallel);
  std::string sizes = "tile_sizes " + printList(tiles);
  bool countsThreads = subject.partial.choices.chance(40);
  if (countsThreads) {
    sizes = "num_threads " + printList(tiles);
    for (auto [loop, tile] : llvm::zip_equal(subject.loops, tiles))
      if (tile != 0) {
        loop.isStatic &= loop.size % tile == 0;
        tile = llvm::divideCeilSigned(loop.size, tile);
      }
  }
  SmallVector<SubjectLoop> before = subject.loops;
  noteTiling(subject, tiles,
             subject.partial.script.apply("structured.tile_using_forall",
                                          subject.handle, sizes, 2),
             /*isForall=*/true);
  // A thread may be left without work, even where tiles have one element.
  if (countsThreads)
    for (auto [loop, old] : llvm::zip_equal(subject.loops, before))
      loop.isStatic &= old.isStatic;
}

void tileAndFuse(Subject &subject) {
  Choices &choices = subject.partial.choices;
  bool hasParallel = llvm::any_of(subject.loops, isParallel);
  bool isForall = hasParallel && choices.chance(25);
  bool cutsReductions = !hasParallel || (!isForall && choices.chance(25));
  Sizes tiles = chooseTiles(subject, cutsReductions ? isAny : isParallel);
  std::string text = "tile_sizes " + printList(tiles);
  text += chooseInterchange(subject, " interchange ");
  text +=
      chooseAlternatives(choices, isForall ? " {use_forall<|, apply_cleanup>}"
                                           : "<| {apply_cleanup}>");
  noteTiling(subject, tiles,
             subject.partial.script.apply("structured.fuse", subject.handle,
                                          text,
                                          isForall ? 2 : 1 + countTiled(tiles)),
             isForall);
  subject.hasFused = true;
}

SmallVector<Operation *> findProducers(Operation *op) {
  SmallVector<Operation *> producers;
  for (Value operand : op->getOperands())
    if (Operation *producer = operand.getDefiningOp();
        isa_and_present<linalg::LinalgOp, linalg::PackOp, linalg::UnPackOp,
                        tensor::PadOp>(producer) &&
        !llvm::is_contained(producers, producer))
      producers.push_back(producer);
  return producers;
}

void fuseInto(Script &script, Operation *producer, const Handle &loop) {
  Handle fused = script.matchTagged(producer);
  script.add("structured.fuse_into_containing_op " + fused.name + " into " +
                 loop.name,
             {fused, loop}, {handleType.str(), handleType.str()});
}

void fuseProducers(Subject &subject) {
  Choices &choices = subject.partial.choices;
  Handle loop = choices.pick(subject.around);
  SmallVector<Operation *> producers = findProducers(subject.op);
  for (unsigned count = 0; count < 3 && !producers.empty(); ++count) {
    Operation *producer = choices.pick(producers);
    fuseInto(subject.partial.script, producer, loop);
    producers = findProducers(producer);
    if (!choices.chance(50))
      break;
  }
  // Fusion may have rebuilt the loop, and everything in it.
  subject.around.clear();
  subject.hasFused = subject.isFinished = true;
}

/// Goes on with the op that computes the partial results.
static void tilePartially(Subject &subject, StringRef name, const Twine &sizes,
                          ArrayRef<int64_t> tiles) {
  Sizes reduced;
  for (auto [loop, tile] : llvm::enumerate(tiles))
    if (tile != 0)
      reduced.push_back(loop);
  // Each result has an op that fills it and one that merges it.
  unsigned inits = cast<linalg::LinalgOp>(subject.op).getNumDpsInits();
  subject.partial.script.apply(
      name, subject.handle,
      "reduction_dims = " + printList(reduced) + " by " + sizes, 2 * inits + 2);
  subject.partial.contents |= Slices | Generics | ForLoops;
  subject.isFinished = true;
}

void tileReductionUsingFor(Subject &subject) {
  Sizes tiles = chooseTiles(subject, isReduction);
  tilePartially(subject, "structured.tile_reduction_using_for",
                "tile_sizes = " + printList(tiles), tiles);
}

void tileReductionUsingForall(Subject &subject) {
  Sizes tiles = chooseTiles(subject, isReduction);
  std::string sizes = chooseAlternatives(subject.partial.choices,
                                         "<num_threads|tile_sizes> = ");
  tilePartially(subject, "structured.tile_reduction_using_forall",
                sizes + printList(tiles), tiles);
  subject.partial.contents |= Foralls;
}

void splitReduction(Subject &subject) {
  Choices &choices = subject.partial.choices;
  int64_t size = llvm::find_if(subject.loops, isReduction)->size;
  auto factors = llvm::filter_to_vector(
      llvm::seq_inclusive<int64_t>(2, size),
      [&](int64_t factor) { return size % factor == 0; });
  int64_t factor = choices.pick(factors);
  unsigned position = choices.below(subject.loops.size());
  std::string options =
      chooseAlternatives(choices, "<|, inner_parallel><|, use_alloc>");
  if (choices.allows(4) && choices.chance(25))
    options += ", use_scaling_algorithm";
  subject.partial.script.apply(
      "structured.split_reduction", subject.handle,
      llvm::formatv("{{split_factor = {0}, insert_split_dimension = {1}{2}}",
                    factor, position, options),
      4);
  subject.partial.contents |= Reshapes | Generics;
  subject.isFinished = true;
}

void split(Subject &subject) {
  Choices &choices = subject.partial.choices;
  unsigned position = choices.below(subject.loops.size());
  SubjectLoop &loop = subject.loops[position];
  int64_t point = choices.between(1, std::max<int64_t>(loop.size - 1, 1));
  subject.handle =
      subject.partial.script
          .applyBare(
              "structured.split", subject.handle,
              llvm::formatv("after {0} {{dimension = {1}}", point, position), 1)
          .front();
  subject.partial.contents |= Slices;
  loop.isStatic = subject.isIntact = false;
}

/// A convolution loses a dimension whose window and result have one element.
void tileWindowsAndDecompose(Subject &subject) {
  Sizes tiles(subject.loops.size());
  auto op = cast<linalg::LinalgOp>(subject.op);
  auto sliding = llvm::filter_to_vector(
      op.getIndexingMapsArray().front().getResults(),
      [](AffineExpr result) { return !isa<AffineDimExpr>(result); });
  AffineExpr chosen = subject.partial.choices.pick(sliding);
  for (auto [loop, tile] : llvm::enumerate(tiles))
    tile = chosen.isFunctionOfDim(loop);
  tileBy(subject, tiles);
  subject.handle =
      subject.partial.script.apply("structured.decompose", subject.handle)
          .front();
  subject.isFinished = true;
  if (subject.partial.choices.chance(50))
    vectorizeWhole(subject);
}

} // namespace tilefuzz::generators
