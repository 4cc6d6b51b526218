// Generic ops that read an input through an indexing map that is no projected
// permutation. The loops are sized so that every access stays within it.

#include "generators/chains/Links.h"

using namespace mlir;

namespace tilefuzz::generators {

namespace {
/// The accesses to an input so far, and the loops that they have added.
struct Accesses {
  AffineExpr addLoop(int64_t size) {
    bool dynamic =
        program.has(Feature::DynamicShapes) && program.choices.chance(50);
    loops.push_back({size, dynamic});
    return program.builder.getAffineDimExpr(loops.size() - 1);
  }
  /// Accesses the next dimension.
  void add(AffineExpr result) {
    results.push_back(result);
    rest = rest.drop_front();
  }
  int64_t getSize() const { return rest.front().size; }

  Program &program;
  /// The dimensions that have no access yet.
  ArrayRef<Dim> rest;
  Dims loops = {};
  SmallVector<AffineExpr> results = {};
  /// The loops that slide over a window, and are reductions.
  Indexing windows = {};
};
} // namespace

static void accessInOrder(Accesses &all) {
  all.add(all.addLoop(all.getSize()));
}

static void accessWithOffset(Accesses &all) {
  int64_t offset = all.program.choices.between(1, (all.getSize() + 1) / 2);
  all.add(all.addLoop(all.getSize() - offset) + offset);
}

static void accessWithStride(Accesses &all) {
  int64_t stride = all.program.choices.between(2, 3);
  int64_t offset = all.program.choices.below(2);
  int64_t size = llvm::divideCeilSigned(all.getSize() - offset, stride);
  all.add(all.addLoop(size) * stride + offset);
}

static void accessInReverse(Accesses &all) {
  all.add(all.getSize() - 1 - all.addLoop(all.getSize()));
}

static void accessWindows(Accesses &all) {
  Choices &choices = all.program.choices;
  int64_t width = choices.between(2, std::min<int64_t>(all.getSize(), 3));
  int64_t stride = choices.between(1, 2);
  AffineExpr start = all.addLoop((all.getSize() - width) / stride + 1) * stride;
  if (!choices.chance(25))
    all.windows.push_back(all.loops.size());
  AffineExpr within = all.addLoop(width);
  all.add(choices.chance(15) ? start - within + (width - 1) : start + within);
}

static void accessRepeatedly(Accesses &all) {
  int64_t times = all.program.choices.between(2, 3);
  int64_t size = all.getSize() * times - all.program.choices.below(times);
  all.add(all.addLoop(size).floorDiv(times));
}

static void accessCyclically(Accesses &all) {
  int64_t shift = all.program.choices.below(2);
  int64_t size = all.getSize() + all.program.choices.below(all.getSize() + 1);
  all.add((all.addLoop(size) + shift) % all.getSize());
}

static void accessOneElement(Accesses &all) {
  all.add(all.program.builder.getAffineConstantExpr(
      all.program.choices.below(all.getSize())));
}

static void accessAsFlat(Accesses &all) {
  int64_t columns = all.rest[1].size;
  AffineExpr flat = all.addLoop(all.getSize() * columns);
  all.add(flat.floorDiv(columns));
  all.add(flat % columns);
}

static void accessDiagonal(Accesses &all) {
  AffineExpr both = all.addLoop(all.getSize());
  all.add(both);
  all.add(both);
}

static bool isLong(const Accesses &all) { return all.getSize() > 1; }
static bool isUnit(const Accesses &all) { return !isLong(all); }

/// Whether the iteration space may still grow threefold.
static bool mayGrow(const Accesses &all) {
  return isLong(all) &&
         3 * countElements(all.loops) * countElements(all.rest) <=
             all.program.getPointLimit();
}

static bool hasTwoLeft(const Accesses &all) { return all.rest.size() > 1; }

static bool hasSquareLeft(const Accesses &all) {
  return hasTwoLeft(all) && all.getSize() == all.rest[1].size;
}

static constexpr Row<Accesses, void (*)(Accesses &)> accesses[] = {
    {nullptr, 10, accessInOrder},       {isLong, 4, accessWithOffset},
    {isLong, 3, accessWithStride},      {isLong, 2, accessInReverse},
    {mayGrow, 5, accessWindows},        {mayGrow, 3, accessRepeatedly},
    {mayGrow, 2, accessCyclically},     {nullptr, 2, accessOneElement},
    {isUnit, 12, accessOneElement},     {hasTwoLeft, 2, accessAsFlat},
    {hasSquareLeft, 5, accessDiagonal},
};

Shaped appendMappedGeneric(Chain &chain) {
  Choices &choices = chain.choices;
  Shaped input = chain.takeCurrent(1, maxRank);
  Accesses all{chain.program, input.dims};
  while (!all.rest.empty())
    chooseRow(choices, accesses, all)(all);
  if (all.loops.empty())
    all.addLoop(choices.between(2, 5));

  Computation computation{all.loops};
  computation.inputs.push_back({input,
                                {},
                                AffineMap::get(all.loops.size(), 0, all.results,
                                               input.value.getContext())});
  // The loops that the init lacks take their sizes from a second input.
  Indexing others;
  for (unsigned loop : chooseIndexing(choices, all.loops.size(), 0)) {
    bool reduces = llvm::is_contained(all.windows, loop) || choices.chance(8);
    (reduces ? others : computation.init.indexing).push_back(loop);
  }
  if (!others.empty())
    computation.inputs.push_back(
        {chain.supplyInput(selectDims(all.loops, others),
                           input.getElementType(), unbounded),
         others});
  return completeGeneric(chain, computation);
}

} // namespace tilefuzz::generators
