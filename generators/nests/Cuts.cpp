// Chooses cuts, and builds their index arithmetic.

#include "generators/nests/Cuts.h"

#include "generators/core/Table.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace tilefuzz::generators {

using Cuts = SmallVector<Cut, 2>;

constexpr int64_t maxCutTrips = 4;

static int64_t chooseWidth(Choices &choices, int64_t size) {
  // Tiles that divide the size have static types, which passes reason about in
  // another way.
  if (choices.chance(50))
    for (int64_t trips : {2, 3, 5})
      if (size % trips == 0)
        return size / trips;
  return chooseTileSize(choices, size, maxCutTrips);
}

Cut chooseEvenCut(Program &program, unsigned loop, const Dim &dim) {
  Cut cut{loop, dim, program.builder.getIndexAttr(0), program.getExtent(dim)};
  cut.step = cut.width = chooseWidth(program.choices, dim.size);
  cut.count = chooseWeighted<Cut::Count>(program.choices,
                                         {{14, Cut::Count::Offsets},
                                          {5, Cut::Count::TilesByAffine},
                                          {1, Cut::Count::TilesByArith}});
  return cut;
}

/// `index`, as a constant or an argument, or the cut's end if that is less.
static OpFoldResult limitToEnd(Program &program, const Cut &cut, int64_t index,
                               unsigned percentOpaque) {
  AffineExpr a, b;
  bindDims(program.builder.getContext(), a, b);
  return computeIndex(program, {a, b},
                      {program.chooseIndexForm(index, percentOpaque), cut.end});
}

static Cuts keepEven(Program &, Cut cut) { return {cut}; }

static Cuts splitInTwo(Program &program, Cut cut) {
  int64_t tiles = std::max<int64_t>((cut.dim.size - 1) / cut.step, 1);
  Cuts cuts{cut, cut};
  cuts[0].end = cuts[1].begin = limitToEnd(
      program, cut, cut.step * program.choices.between(1, tiles), 25);
  return cuts;
}

static Cuts coverOnePart(Program &program, Cut cut) {
  Cuts parts = splitInTwo(program, cut);
  return {program.choices.pick(parts)};
}

static Cuts coverNothing(Program &program, Cut cut) {
  cut.end = limitToEnd(program, cut, 0, 70);
  return {cut};
}

/// The whole, though no pass can tell.
static Cuts hideTripCount(Program &program, Cut cut) {
  cut.end = limitToEnd(program, cut, cut.dim.size, 100);
  return {cut};
}

static Cuts leaveGaps(Program &program, Cut cut) {
  cut.step = std::max<int64_t>(cut.step, 2);
  cut.width = program.choices.chance(50) ? cut.step / 2 : cut.step - 1;
  return {cut};
}

static Cuts interleave(Program &program, Cut cut) {
  cut.step = cut.width = 1;
  cut.stride = program.choices.between(2, 3);
  cut.count = Cut::Count::Offsets;
  return {cut};
}

static Cuts dropDimension(Program &, Cut cut) {
  cut.step = cut.width = 1;
  cut.drops = true;
  return {cut};
}

static Cuts overlap(Program &program, Cut cut) {
  cut.width += program.choices.between(1, cut.step);
  return {cut};
}

static Cuts coverTwice(Program &program, Cut cut) {
  return {cut, chooseEvenCut(program, cut.loop, cut.dim)};
}

namespace {
struct CutRequest {
  int64_t size;
  bool mayRepeat;
};
} // namespace

static bool isShort(const CutRequest &request) { return request.size <= 9; }
static bool mayRepeat(const CutRequest &request) { return request.mayRepeat; }

static constexpr Row<CutRequest, Cuts (*)(Program &, Cut)> covers[] = {
    {nullptr, 64, keepEven},     {isShort, 12, dropDimension},
    {nullptr, 8, coverOnePart},  {nullptr, 2, coverNothing},
    {nullptr, 2, hideTripCount}, {nullptr, 4, leaveGaps},
    {nullptr, 6, interleave},    {nullptr, 3, splitInTwo},
    {mayRepeat, 9, overlap},     {mayRepeat, 3, coverTwice},
};

Cuts chooseCuts(Program &program, unsigned loop, const Dim &dim,
                bool mayRepeat) {
  Cut even = chooseEvenCut(program, loop, dim);
  return chooseRow(program.choices, covers,
                   CutRequest{dim.size, mayRepeat})(program, even);
}

bool repeats(ArrayRef<Cut> cuts) {
  return cuts[0].overlaps() ||
         (cuts.size() == 2 && cuts[0].end != cuts[1].begin);
}

LoopRange getRange(Program &program, const Cut &cut) {
  if (cut.stride > 1)
    return countTo(program, limitToEnd(program, cut, cut.stride, 0));
  if (cut.count == Cut::Count::Offsets)
    return {cut.begin, cut.end, program.builder.getIndexAttr(cut.step)};
  AffineExpr begin, end;
  bindDims(program.builder.getContext(), begin, end);
  return countTo(program, computeIndex(program, (end - begin).ceilDiv(cut.step),
                                       {cut.begin, cut.end}));
}

static OpFoldResult getOffset(Program &program, const Cut &cut, Value index) {
  if (cut.count == Cut::Count::Offsets)
    return index;
  if (cut.count == Cut::Count::TilesByArith && isZeroInteger(cut.begin))
    return program.create<arith::MulIOp>(index, program.getIndex(cut.step))
        .getResult();
  AffineExpr begin, tile;
  bindDims(program.builder.getContext(), begin, tile);
  return computeIndex(program, begin + tile * cut.step, {cut.begin, index});
}

/// The size of the tiles, if it is plain that they all have the same.
static std::optional<int64_t> getUniformWidth(const Cut &cut) {
  if (cut.stride == 1 && cut.width == 1)
    return 1;
  auto ends = getConstantIntValues({cut.begin, cut.end});
  if (!ends || cut.overlaps())
    return std::nullopt;
  int64_t length = ends->back() - ends->front();
  if (length % (cut.step * cut.stride) != 0)
    return std::nullopt;
  return cut.stride > 1 ? length / cut.stride : cut.width;
}

Span getSpan(Program &program, const Cut &cut, Value index) {
  Span span{getOffset(program, cut, index), {}, cut.stride, cut.drops};
  if (std::optional<int64_t> width = getUniformWidth(cut)) {
    span.dim = {*width};
    return span;
  }
  AffineExpr offset, end;
  bindDims(program.builder.getContext(), offset, end);
  SmallVector<AffineExpr> limits{(end - offset).ceilDiv(cut.stride)};
  int64_t size = llvm::divideCeilSigned(cut.dim.size, cut.stride);
  if (cut.stride == 1) {
    limits.push_back(program.builder.getAffineConstantExpr(cut.width));
    size = std::min(size, cut.width);
  }
  span.dim =
      makeDim(computeIndex(program, limits, {span.offset, cut.end}), size);
  return span;
}

} // namespace tilefuzz::generators
