// Finds what a schedule promises about dynamic sizes, and how long its tiles
// are.

#include "oracle/case/Source.h"
#include "oracle/inputs/DataSets.h"

using namespace mlir;
using namespace tilefuzz;

/// After such an op, the sizes that are vectorized are no longer the program's.
static bool changesSizes(StringRef name) {
  return name.contains("tile") || name.contains("fuse") ||
         name.contains("split") || name.contains("pack");
}

/// Longer tiles would take too long to span.
constexpr int64_t longestTileToSpan = 4096;
/// What stock passes take where they are given no size.
constexpr int64_t usualTile = 32;

static void noteTile(LoopLimits &limits, int64_t size) {
  if (size > 1)
    limits.longestTile =
        std::max(limits.longestTile, std::min(size, longestTileToSpan));
}

/// Any option that is named like a size or a factor is taken for a tile.
static bool namesTile(StringRef name) {
  return llvm::any_of(std::array{"size", "factor", "tile", "threads",
                                 "multiple", "chunk", "divisor"},
                      [&](StringRef word) { return name.contains(word); });
}

static void noteTilesOfPasses(StringRef passes, LoopLimits &limits) {
  if (passes.contains("-tile") || passes.contains("-tiling"))
    noteTile(limits, usualTile);
  for (auto [before, rest] = passes.split('='); !rest.empty();
       std::tie(before, rest) = rest.split('=')) {
    if (!namesTile(before.substr(before.find_last_of("{ ") + 1)))
      continue;
    StringRef list = rest.ltrim("{[");
    for (int64_t size = 0; !list.consumeInteger(10, size);
         list.consume_front(","))
      noteTile(limits, size);
  }
}

static void noteTilesOfOp(Operation *op, LoopLimits &limits) {
  // A scalable tile is spanned up to a vector length of 512 bits.
  auto scalable = op->getAttrOfType<DenseBoolArrayAttr>("scalable_sizes");
  int64_t scale =
      scalable && llvm::is_contained(scalable.asArrayRef(), true) ? 4 : 1;
  for (NamedAttribute named : op->getAttrs()) {
    if (!namesTile(named.getName()))
      continue;
    named.getValue().walk([&](Attribute part) {
      if (auto size = dyn_cast<IntegerAttr>(part))
        noteTile(limits, size.getValue().getSExtValue());
      if (auto sizes = dyn_cast<DenseI64ArrayAttr>(part))
        for (int64_t size : sizes.asArrayRef())
          noteTile(limits,
                   ShapedType::isDynamic(size)
                       ? usualTile
                       : std::clamp<int64_t>(size, 0, longestTileToSpan) *
                             scale);
    });
  }
  if (auto options = op->getAttrOfType<DictionaryAttr>("options"))
    for (NamedAttribute option : options)
      if (auto size = dyn_cast<IntegerAttr>(option.getValue());
          size && namesTile(option.getName()))
        noteTile(limits, size.getValue().getSExtValue());
}

LoopLimits tilefuzz::findLoopLimits(const Schedule &schedule,
                                    MLIRContext &context) {
  LoopLimits limits;
  bool hasOwnSizes = true;
  for (const Step &step : schedule) {
    if (!step.isScript()) {
      noteTilesOfPasses(step.text, limits);
      continue;
    }
    auto script =
        llvm::expectedToOptional(parseModule(step.text, context, "script"));
    if (!script)
      continue;
    (*script)->walk([&](Operation *op) {
      noteTilesOfOp(op, limits);
      StringRef name = op->getName().stripDialect();
      hasOwnSizes &= name == "split_handle" || !changesSizes(name);
      auto sizes = op->getAttrOfType<DenseI64ArrayAttr>("static_vector_sizes");
      if (hasOwnSizes && sizes && !sizes.empty() &&
          llvm::none_of(sizes.asArrayRef(), ShapedType::isDynamic))
        limits.bounds.push_back(sizes.asArrayRef().vec());
    });
  }
  return limits;
}
