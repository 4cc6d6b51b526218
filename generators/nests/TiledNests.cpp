// Nests of 1 to 4 loops that compute one structured op tile by tile, with
// slices of its operands at every level. Only a sequential loop cuts a
// reduction or visits an element twice, so no nest has a race.

#include "generators/chains/Links.h"
#include "generators/nests/Cuts.h"
#include "generators/nests/Nests.h"
#include "generators/nests/Tiles.h"
#include "generators/program/Scalars.h"

using namespace mlir;

namespace tilefuzz::generators {

constexpr unsigned maxDepth = 4;
constexpr unsigned maxSiblings = 2;
/// How many times over an element may get its terms. The data leave room.
constexpr int64_t maxRepeats = 16;

namespace {
/// What the innermost loop does with its tiles.
enum class Leaf { Contraction, Sum, Overwrite };

/// Where a sequential loop on tensors reads the tile that it updates.
enum class Source {
  /// From where it is written back.
  Carried,
  /// From the tensor that the loop started with.
  Initial,
  /// From the start of the carried tensor, where an earlier iteration wrote.
  FirstTile,
  /// As `Carried`, and the first tile is combined with the result.
  CarriedAndFirstTile,
};

struct Level {
  LoopKind kind = LoopKind::For;
  /// With none, the loop repeats the whole tile.
  SmallVector<Cut, 2> cuts;
  Source source = Source::Carried;
};

class TiledNest {
public:
  TiledNest(Program &program, const Computation &whole, Leaf leaf)
      : program(program), choices(program.choices), whole(whole), leaf(leaf) {}

  /// The last input has twice the elements along `loop`; every other is used.
  void strideLastInput(unsigned loop) { stridedLoop = loop; }
  Shaped build();

private:
  Shaped buildLevel(const Computation &tile, unsigned depth);
  Level chooseLevel(const Computation &tile, const Cut &cut);
  Shaped buildLoop(const Computation &tile, const Level &level, unsigned depth);
  Update buildBody(const Computation &outer, const Level &level, unsigned depth,
                   ValueRange indices, const Shaped &carried);
  Shaped sliceStridedInput(const Operand &input, const Computation &outer,
                           const Level &level, ArrayRef<Span> spans);
  Shaped buildLeaf(const Computation &tile);
  Scalar buildTerm(ArrayRef<Scalar> inputs, Type type);

  Program &program;
  Choices &choices;
  const Computation &whole;
  Leaf leaf;
  std::optional<unsigned> stridedLoop;
  unsigned siblings = 0;
  int64_t repeatCount = 1;
  Bound termBound = 0;
};
} // namespace

/// The slice of `operand` that `spans`, one for each of the cuts, select.
static Slice getSlice(Program &program, const Operand &operand,
                      ArrayRef<Cut> cuts, ArrayRef<Span> spans) {
  Slice slice = getWholeSlice(program, operand.array.dims);
  for (auto [cut, span] : llvm::zip_equal(cuts, spans))
    for (auto [loop, part] : llvm::zip_equal(operand.indexing, slice))
      if (loop == cut.loop)
        part = span;
  return slice;
}

static bool isCut(const Operand &operand, ArrayRef<Cut> cuts) {
  return llvm::any_of(cuts, [&](const Cut &cut) {
    return llvm::is_contained(operand.indexing, cut.loop);
  });
}

static void dropLoop(Computation &tile, unsigned dropped) {
  tile.loops.erase(tile.loops.begin() + dropped);
  for (Operand &operand :
       llvm::concat<Operand>(tile.inputs, MutableArrayRef(tile.init))) {
    llvm::erase(operand.indexing, dropped);
    for (unsigned &loop : operand.indexing)
      loop -= loop > dropped;
  }
}

Shaped TiledNest::build() {
  Bound start = std::max(program.getBound(whole.init.array), narrowestBound);
  Shaped result = buildLevel(whole, 1);
  for (const Operand &input : whole.inputs)
    program.noteRead(input.array);
  program.raiseBound(result,
                     start + termBound * whole.countTerms() * repeatCount);
  return result;
}

Shaped TiledNest::buildLevel(const Computation &tile, unsigned depth) {
  // A loop that only repeats is the place for a buffer to be hoisted out of.
  bool mayRepeat = 4 * repeatCount <= maxRepeats;
  if (mayRepeat && choices.chance(program.isOnBuffers() ? 14 : 7)) {
    repeatCount *= 2;
    return buildLoop(tile, Level(), depth);
  }

  SmallVector<unsigned> weights;
  for (auto [loop, dim] : llvm::enumerate(tile.loops))
    weights.push_back(dim.size == 1 ? 1 : tile.isReduction(loop) ? 6 : 10);
  unsigned loop = choices.weighted(weights);
  auto cuts = chooseCuts(program, loop, tile.loops[loop], mayRepeat);
  if (cuts.size() > 1 && ++siblings > maxSiblings)
    cuts.pop_back();
  repeatCount *= repeats(cuts) ? 2 : 1;

  Computation rest = tile;
  for (const Cut &cut : cuts)
    rest.init.array = buildLoop(rest, chooseLevel(rest, cut), depth);
  return rest.init.array;
}

Level TiledNest::chooseLevel(const Computation &tile, const Cut &cut) {
  Level level{LoopKind::For, {cut}};
  if (tile.isReduction(cut.loop))
    return level;
  unsigned onBuffers = program.isOnBuffers() ? 4 : 0;
  unsigned affine = program.has(Feature::AffineLoops) ? 8 : 1;
  if (!cut.overlaps())
    level.kind = chooseWeighted<LoopKind>(
        choices, {{12, LoopKind::For},
                  {onBuffers ? 3u : 6u, LoopKind::Forall},
                  {onBuffers, LoopKind::Parallel},
                  {onBuffers * affine, LoopKind::AffineParallel}});

  if (level.kind != LoopKind::For) {
    unsigned next = (cut.loop + 1) % tile.loops.size();
    if (next != cut.loop && !tile.isReduction(next) && !cut.drops &&
        choices.chance(30))
      level.cuts.push_back(chooseEvenCut(program, next, tile.loops[next]));
  } else if (!onBuffers && 2 * repeatCount <= maxRepeats) {
    level.source =
        chooseWeighted<Source>(choices, {{74, Source::Carried},
                                         {4, Source::Initial},
                                         {11, Source::FirstTile},
                                         {11, Source::CarriedAndFirstTile}});
    repeatCount *= level.source > Source::Initial ? 2 : 1;
  }
  return level;
}

Shaped TiledNest::buildLoop(const Computation &tile, const Level &level,
                            unsigned depth) {
  SmallVector<LoopRange> ranges;
  for (const Cut &cut : level.cuts)
    ranges.push_back(getRange(program, cut));
  if (ranges.empty())
    ranges.push_back(countTo(program, program.chooseIndexForm(2, 25)));
  return generators::buildLoop(program, level.kind, ranges, tile.init.array,
                               [&](ValueRange indices, const Shaped &carried) {
                                 return buildBody(tile, level, depth, indices,
                                                  carried);
                               });
}

Shaped TiledNest::sliceStridedInput(const Operand &input,
                                    const Computation &outer,
                                    const Level &level, ArrayRef<Span> spans) {
  Operand used = input;
  used.array.dims = selectDims(outer.loops, input.indexing);
  Slice slice = getSlice(program, used, level.cuts, spans);
  Span &span = slice[*stridedLoop];
  AffineExpr offset = program.builder.getAffineDimExpr(0);
  span.offset =
      computeIndex(program, offset * 2 + choices.below(2), span.offset);
  span.stride *= 2;
  return extractSlice(program, input.array, slice);
}

Update TiledNest::buildBody(const Computation &outer, const Level &level,
                            unsigned depth, ValueRange indices,
                            const Shaped &carried) {
  Computation tile = outer;
  SmallVector<Span> spans;
  for (auto [cut, index] : llvm::zip(level.cuts, indices)) {
    spans.push_back(getSpan(program, cut, index));
    tile.loops[cut.loop] = spans.back().dim;
  }
  for (Operand &input : tile.inputs) {
    if (stridedLoop && depth == 1 && &input == &tile.inputs.back())
      input.array = sliceStridedInput(input, outer, level, spans);
    else if (isCut(input, level.cuts) || choices.chance(10))
      input.array = extractSlice(program, input.array,
                                 getSlice(program, input, level.cuts, spans));
  }

  Slice slice = getSlice(program, outer.init, level.cuts, spans);
  Slice firstTile = slice;
  for (Span &span : firstTile)
    span.offset = program.builder.getIndexAttr(0);
  bool slicesInit = isCut(outer.init, level.cuts) || choices.chance(50);
  tile.init.array = carried;
  if (slicesInit)
    tile.init.array = extractSlice(
        program, level.source == Source::Initial ? outer.init.array : carried,
        level.source == Source::FirstTile ? firstTile : slice);
  if (!level.cuts.empty() && level.cuts[0].drops)
    dropLoop(tile, level.cuts[0].loop);

  Shaped part = surroundTile(program, tile, [&](const Computation &inner) {
    bool deeper = depth < maxDepth && !inner.loops.empty() &&
                  choices.chance(depth == 1 ? 72 : 38);
    return deeper ? buildLevel(inner, depth + 1) : buildLeaf(inner);
  });
  if (level.source == Source::CarriedAndFirstTile) {
    Shaped first = extractSlice(program, carried, firstTile);
    part = buildGeneric(program, Computation::elementwise(first, part),
                        [&](ArrayRef<Scalar> inputs, Scalar own) {
                          return maximum(program, inputs[0], own);
                        });
  }
  return {part, slicesInit ? std::optional(slice) : std::nullopt};
}

Scalar TiledNest::buildTerm(ArrayRef<Scalar> inputs, Type type) {
  Scalar term;
  if (leaf == Leaf::Contraction) {
    Scalar first = convert(program, inputs[0], type);
    term = multiply(program, first, convert(program, inputs[1], type));
  } else {
    term = narrow(program, chooseExpression(program, inputs, type),
                  getTermLimit(type, whole.countTerms() * maxRepeats * 2));
  }
  termBound = std::max(termBound, term.bound);
  return term;
}

/// Whether a contraction still has the loops of a matmul or a batch_matmul.
static bool isMatmul(const Computation &tile) {
  unsigned rank = tile.init.indexing.size();
  return rank >= 2 && tile.loops.size() == rank + 1 &&
         llvm::all_of(tile.inputs, [&](const Operand &input) {
           return input.indexing.size() == rank;
         });
}

Shaped TiledNest::buildLeaf(const Computation &tile) {
  const Shaped &first = tile.inputs[0].array;
  const Shaped &init = tile.init.array;
  if (leaf == Leaf::Contraction && isMatmul(tile)) {
    termBound = std::max(termBound, program.getBound(first) *
                                        program.getBound(tile.inputs[1].array));
    return buildMatmul(program, tile);
  }

  Computation computation = tile;
  if (leaf == Leaf::Overwrite && !program.isOnBuffers() && choices.chance(40)) {
    // The tile is written without being read: it is a new one, or an input's.
    const Operand &last = tile.inputs.back();
    if (last.array.value.getType() == init.value.getType() &&
        program.getBound(last.array) <= program.getBound(init) &&
        last.indexing == tile.init.indexing)
      return last.array;
    computation.init.array =
        program.createEmpty(init.dims, init.getElementType());
  }
  return buildGeneric(
      program, computation, [&](ArrayRef<Scalar> inputs, Scalar sum) {
        Scalar term = buildTerm(inputs, sum.getType());
        return leaf == Leaf::Overwrite ? term : add(program, sum, term);
      });
}

Shaped appendMatmulNest(Chain &chain) {
  Computation computation =
      planMatmul(chain, chain.takeCurrent(2, maxRank), maxRepeats * 2);
  return TiledNest(chain.program, computation, Leaf::Contraction).build();
}

/// Makes the current array the init, or else the first input.
static Computation planGenericNest(Chain &chain) {
  Choices &choices = chain.choices;
  Shaped current = chain.takeCurrent(1, maxRank);
  Indexing identity = getIdentity(current.getRank());
  Computation computation{current.dims, {}, {current, identity}};
  Type input = current.getElementType();
  Type type = getSumType(input, maxRepeats * 2);
  if (!chain.program.isOnBuffers() && type == input &&
      chain.program.getBound(current) <= getStartLimit(type) &&
      choices.chance(35)) {
    computation.inputs.push_back(
        {chain.supplyInput(current.dims, input, unbounded), identity});
    return computation;
  }

  computation.inputs.push_back({current, identity});
  if (choices.chance(35)) {
    Indexing indexing = identity;
    shuffle(choices, indexing);
    computation.inputs.push_back(
        {chain.supplyInput(selectDims(current.dims, indexing), input,
                           unbounded),
         indexing});
  }
  Indexing &kept = computation.init.indexing;
  if (kept.size() > 1 && choices.chance(25))
    kept.erase(kept.begin() + choices.below(kept.size()));
  if (choices.chance(15))
    shuffle(choices, kept);
  type = getSumType(input, computation.countTerms() * maxRepeats * 2);
  computation.init.array = chain.supplyAccumulator(
      selectDims(current.dims, kept), type, getStartLimit(type));
  return computation;
}

Shaped appendGenericNest(Chain &chain) {
  Computation computation = planGenericNest(chain);
  bool reduces = computation.init.indexing.size() < computation.loops.size();
  TiledNest nest(chain.program, computation,
                 reduces || chain.choices.chance(60) ? Leaf::Sum
                                                     : Leaf::Overwrite);
  if (chain.choices.chance(22)) {
    Dims dims = computation.loops;
    unsigned loop = chain.choices.below(dims.size());
    dims[loop].resize(2 * dims[loop].size);
    computation.inputs.push_back(
        {chain.produce(dims, computation.init.array.getElementType(), 100),
         getIdentity(dims.size())});
    nest.strideLastInput(loop);
  }
  return nest.build();
}

} // namespace tilefuzz::generators
