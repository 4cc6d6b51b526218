// The moves that LLVM ships as test ops, and others that join several ops or
// several steps: consumer and sibling fusion, and uneven tilings.

#include "generators/core/Table.h"
#include "generators/schedule/Subject.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace tilefuzz::generators {

Operation *findConsumer(const Subject &subject) {
  Operation *first = nullptr;
  for (Operation *user : subject.op->getUsers())
    if (isa<linalg::LinalgOp, linalg::PackOp, linalg::UnPackOp>(user) &&
        user->getBlock() == subject.op->getBlock() &&
        (!first || user->isBeforeInBlock(first)))
      first = user;
  return first;
}

void fuseConsumer(Subject &subject) {
  Script &script = subject.partial.script;
  Handle consumer = script.matchTagged(findConsumer(subject));
  SmallVector<int64_t> tiles = chooseParallelTiles(subject);
  bool isForall = subject.partial.choices.chance(40);
  SmallVector<Handle> operands = script.apply(
      isForall ? "structured.tile_using_forall" : "structured.tile_using_for",
      subject.handle, "tile_sizes " + printList(tiles),
      isForall ? 2 : 1 + tiles.size() - llvm::count(tiles, 0));
  operands.front() = consumer;
  auto names = llvm::map_to_vector(
      llvm::drop_begin(operands), [](const Handle &loop) { return loop.name; });
  script.add("test.fuse_consumer " + consumer.name + " into (" +
                 llvm::join(names, ", ") + ")",
             operands,
             SmallVector<std::string>(operands.size(), handleType.str()));
  subject.partial.contents |= Slices | (isForall ? Foralls : ForLoops);
  subject.hasFused = subject.isFinished = true;
}

void fuseAndYield(Subject &subject) {
  SmallVector<int64_t> tiles = chooseParallelTiles(subject);
  subject.partial.script.apply("test.fuse_and_yield", subject.handle,
                               printList(tiles),
                               1 + tiles.size() - llvm::count(tiles, 0));
  subject.partial.contents |= Slices | ForLoops;
  subject.hasFused = subject.isFinished = true;
}

void splitUnevenly(Subject &subject) {
  Choices &choices = subject.partial.choices;
  Script &script = subject.partial.script;
  unsigned loop = choices.below(subject.loops.size());
  std::string attributes = llvm::formatv(
      "{0} {{dimension = {1}, target_size = {2}} : ", subject.handle.name, loop,
      choices.between(2, 4));
  std::string any = handleType.str();
  // The sizes are computed by the script if it can, or else by the program.
  std::string number =
      subject.loops[loop].isStatic && subject.isAsNamed && choices.chance(50)
          ? "!transform.param<i64>"
          : any;
  std::string type = "(" + any + ") -> " + number;
  // A loop that is shorter than the first chunk would get an empty one.
  bool isMultiway = subject.loops[loop].isStatic &&
                    subject.loops[loop].size > 4 && choices.chance(70);
  Handle points =
      isMultiway
          ? script
                .addLine({number, number}, "structured.continuous_tile_sizes " +
                                               attributes + type)
                .back()
          : script
                .addLine({number, number, number},
                         "structured.multitile_sizes " + attributes + type)
                .back();
  script.addLine(any,
                 llvm::formatv("structured.split {0} after {1} {{dimension "
                               "= {2}{3}} : {4}, {5}",
                               subject.handle.name, points.name, loop,
                               isMultiway ? ", multiway" : "", any, number)
                     .str());
  subject.partial.contents |= Slices;
  subject.isFinished = true;
}

void packGreedily(Subject &subject) {
  Choices &choices = subject.partial.choices;
  Script &script = subject.partial.script;
  SmallVector<int64_t> order{0, 1, 2};
  shuffle(choices, order);
  Handle packed =
      script
          .apply("structured.pack_greedily", subject.handle,
                 chooseAlternatives(
                     choices, "matmul_packed_sizes = [<2|3>, <2|4>, <2|3>]") +
                     " matmul_inner_dims_order = " + printList(order))
          .front();
  if (choices.chance(50)) {
    Handle pack = script
                      .add(llvm::formatv("get_producer_of_operand {0}[{1}]",
                                         packed.name, choices.below(3)),
                           packed, handleType.str())
                      .front();
    script.add("structured.pack_transpose " + pack.name + " with_compute_op(" +
                   packed.name + ") inner_perm = [1, 0]",
               {pack, packed}, SmallVector<std::string>(3, handleType.str()));
  }
  subject.partial.contents |= Packs | Generics | UnitSizes;
  subject.isFinished = true;
}

/// Tiles two parallel loops evenly, and unrolls the outer one into the inner.
void unrollAndJam(Subject &subject) {
  SmallVector<int64_t> tiles(subject.loops.size());
  tiles[0] = tiles[1] = 1;
  Script &script = subject.partial.script;
  Handle outer = script.apply("structured.tile_using_for", subject.handle,
                              "tile_sizes " + printList(tiles), 3)[1];
  script.applyBare("loop.unroll_and_jam", outer, "{factor = 2}");
  subject.partial.contents |= Slices | ForLoops | UnitSizes;
  subject.isFinished = true;
}

bool fuseSiblings(PartialSchedule &partial, ArrayRef<TopLevelOp> ops) {
  auto startsInParallel = [](const TopLevelOp &entry) {
    auto op = dyn_cast<linalg::LinalgOp>(entry.op);
    return op && op.hasPureTensorSemantics() && !op.hasDynamicShape() &&
           op.getNumLoops() > 0 && entry.loopSizes[0] > 2 &&
           op.getIteratorTypesArray()[0] == utils::IteratorType::parallel;
  };
  auto candidates = llvm::filter_to_vector<8>(ops, startsInParallel);
  for (auto [first, second] : llvm::zip(
           candidates, llvm::drop_begin(candidates, !candidates.empty()))) {
    if (first.loopSizes[0] != second.loopSizes[0] ||
        llvm::is_contained(first.op->getUsers(), second.op))
      continue;
    StringRef tiling = partial.choices.pick(
        {"structured.tile_using_for", "structured.tile_using_forall"});
    SmallVector<Handle> loops;
    for (Operation *op : {first.op, second.op})
      loops.push_back(partial.script.apply(
          tiling, partial.script.matchTagged(op), "tile_sizes [2]", 2)[1]);
    shuffle(partial.choices, loops);
    partial.script.add("loop.fuse_sibling " + loops[0].name + " into " +
                           loops[1].name,
                       loops, handleType.str());
    partial.contents |= Slices | ForLoops | Foralls;
    return true;
  }
  return false;
}

} // namespace tilefuzz::generators
