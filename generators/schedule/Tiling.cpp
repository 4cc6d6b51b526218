// Writes transform scripts that tile ops with stock MLIR.

#include "generators/core/Table.h"
#include "generators/schedule/Schedules.h"
#include "generators/schedule/ScriptWriter.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace tilefuzz::generators {

namespace {
/// Prints the ops of a script. Each gives a handle, which the next one takes.
class ScriptPrinter {
public:
  void match(StringRef tag) {
    body += llvm::formatv("    %op{0} = transform.structured.match attributes "
                          "{{{1}} in %root : ({2}) -> {2}\n",
                          ++handle, tag, handleType);
  }

  void tile(StringRef op, ArrayRef<int64_t> sizes, unsigned loopHandles) {
    ++handle;
    SmallVector<StringRef> results(1 + loopHandles, handleType);
    body += llvm::formatv(
        "    %op{0}, %loops{0}:{1} = transform.structured.{2} %op{3} "
        "tile_sizes [{4}] : ({5}) -> ({6})\n",
        handle, loopHandles, op, handle - 1, llvm::iterator_range(sizes),
        handleType, llvm::join(results, ", "));
  }

  Step finish() const { return makeScript(body); }

private:
  std::string body;
  unsigned handle = 0;
};
} // namespace

/// Tiles the script's last op, and leaves the tile's sizes in `loopSizes`.
static void tileOnce(Choices &choices, linalg::LinalgOp op,
                     MutableArrayRef<int64_t> loopSizes,
                     ScriptPrinter &script) {
  SmallVector<unsigned> parallel;
  op.getParallelDims(parallel);
  bool forall = !parallel.empty() && choices.chance(30);
  unsigned certain = parallel.empty() ? 0 : choices.pick(parallel);

  SmallVector<int64_t> tileSizes(loopSizes.size());
  for (auto [loop, size] : llvm::enumerate(loopSizes)) {
    unsigned percent = llvm::is_contained(parallel, loop) ? 60
                       : forall                           ? 0
                                                          : 35;
    if (loop == certain || choices.chance(percent))
      size = tileSizes[loop] = chooseTileSize(choices, size, 4);
  }
  if (forall)
    script.tile("tile_using_forall", tileSizes, 1);
  else
    script.tile("tile_using_for", tileSizes,
                tileSizes.size() - llvm::count(tileSizes, 0));
}

Schedule chooseTiling(Choices &choices, ArrayRef<TopLevelOp> ops) {
  // With a focus, there may be packs and pads too.
  auto untiled = llvm::filter_to_vector<8>(ops, [](const TopLevelOp &entry) {
    return !entry.loopSizes.empty() && isa<linalg::LinalgOp>(entry.op);
  });
  if (untiled.empty())
    return {};

  ScriptPrinter script;
  unsigned count = 0;
  do {
    // A fill has no producer, and so less to be fused with it.
    auto weights = llvm::map_to_vector(untiled, [](const TopLevelOp &entry) {
      return isa<linalg::FillOp>(entry.op) ? 1u : 6u;
    });
    TopLevelOp *chosen = untiled.begin() + choices.weighted(weights);
    std::string tag = "tile" + std::to_string(count++);
    chosen->op->setAttr(tag, UnitAttr::get(chosen->op->getContext()));
    script.match(tag);
    auto op = cast<linalg::LinalgOp>(chosen->op);
    tileOnce(choices, op, chosen->loopSizes, script);
    if (choices.chance(35))
      tileOnce(choices, op, chosen->loopSizes, script);
    untiled.erase(chosen);
  } while (!untiled.empty() && choices.chance(20));

  Schedule schedule{script.finish()};
  for (const char *cleanUp : {"canonicalize", "cse"})
    if (choices.chance(25))
      schedule.push_back(Step::passes(cleanUp));
  return schedule;
}

} // namespace tilefuzz::generators
