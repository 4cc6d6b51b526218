// Chooses the passes of the full pipeline, their options, and the machine.

#include "generators/core/Table.h"
#include "generators/schedule/Schedules.h"
#include "oracle/compiler/FullPipeline.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace tilefuzz::generators {

namespace {
/// The options of one pass, and what they depend on.
struct PassOptions {
  void addSometimes(unsigned percent, StringRef option) {
    if (choices.chance(percent))
      words.push_back(option.str());
  }

  Choices &choices;
  ArrayRef<TopLevelOp> ops;
  Target target;
  SmallVector<std::string> words;
  /// The options ask for more tiles than ZA holds.
  bool spills = false;
};

struct PassRow {
  StringLiteral name;
  unsigned percentLeftOut;
  void (*chooseOptions)(PassOptions &);
};
} // namespace

static void chooseFuseSlices(PassOptions &options) {
  options.addSometimes(6, "producers=false");
  options.addSometimes(10, "consumers=false");
}

static void chooseFuseBuffers(PassOptions &options) {
  Choices &choices = options.choices;
  // The sizes are for the last op's loops. Most sequences end with the program.
  SmallVector<int64_t> sizes{8, 8};
  if (!options.ops.empty())
    llvm::copy(ArrayRef(options.ops.back().loopSizes).take_front(2),
               sizes.begin());
  if (choices.chance(25))
    sizes.push_back(16);
  unsigned certain = choices.below(2);
  for (auto [loop, size] : llvm::enumerate(sizes))
    size = loop != certain && choices.chance(15)
               ? 0
               : chooseTileSize(choices, std::max<int64_t>(size, 4), 5);
  options.words.push_back(
      llvm::formatv("tile-sizes={0:$[,]}", llvm::iterator_range(sizes)));
  options.words.emplace_back(choices.chance(30) ? "loop-type=parallel"
                                                : "loop-type=for");
  options.addSometimes(6, "may-alias-args=true");
}

static void choosePromoteViews(PassOptions &options) {
  options.addSometimes(30, "recompute=true");
  options.addSometimes(4, "memory-space=3");
  options.addSometimes(6, "may-alias-args=true");
}

static void chooseHoistBuffers(PassOptions &options) {
  if (options.choices.chance(20))
    options.words.push_back(
        llvm::formatv("alignment={0}", options.choices.pick({16, 64, 256})));
}

static void chooseVectorize(PassOptions &options) {
  options.addSometimes(options.target == Target::Host ? 100 : 3,
                       "scalable=false");
  // More tiles take much longer to compile.
  using Tiles = std::pair<int, int>;
  auto [rows, columns] = chooseWeighted<Tiles>(options.choices, {{168, {1, 1}},
                                                                 {8, {1, 2}},
                                                                 {8, {2, 1}},
                                                                 {8, {2, 2}},
                                                                 {2, {1, 4}},
                                                                 {2, {4, 1}},
                                                                 {1, {2, 4}},
                                                                 {1, {4, 2}},
                                                                 {1, {4, 4}}});
  if (rows * columns > 1)
    options.words.push_back(
        llvm::formatv("tile-rows={0} tile-columns={1}", rows, columns));
  options.spills = rows * columns > 4;
}

static void chooseHoistAccumulators(PassOptions &options) {
  options.addSometimes(6, "may-alias-args=true");
}

static constexpr PassRow passRows[] = {
    {"tilefuzz-fuse-slices", 5, chooseFuseSlices},
    {"tilefuzz-fuse-buffers", 8, chooseFuseBuffers},
    {"tilefuzz-promote-views", 8, choosePromoteViews},
    {"tilefuzz-hoist-buffers", 6, chooseHoistBuffers},
    {"tilefuzz-vectorize", 4, chooseVectorize},
    {"tilefuzz-hoist-accumulators", 8, chooseHoistAccumulators},
};

static std::vector<Lengths> chooseLengths(Choices &choices, bool spills) {
  constexpr std::array<unsigned, 5> all{128, 256, 512, 1024, 2048};
  // Spilled tiles take seconds to emulate at the long lengths.
  ArrayRef<unsigned> streaming = ArrayRef(all).take_front(spills ? 2 : 5);
  if (choices.chance(8))
    streaming = streaming.slice(choices.below(streaming.size()), 1);
  std::vector<Lengths> lengths;
  for (unsigned svl : streaming)
    lengths.push_back({svl, choices.pick(all)});
  return lengths;
}

void chooseFullPipeline(Choices &choices, ArrayRef<TopLevelOp> ops,
                        Schedule tiling, Case &theCase) {
  MachineSettings &machine = theCase.machine;
  FullPipelineOptions pipeline{std::move(tiling)};
  bool spills = false;
  for (const PassRow &row : passRows) {
    if (choices.chance(row.percentLeftOut))
      continue;
    PassOptions options{choices, ops, machine.target};
    row.chooseOptions(options);
    pipeline.passes[row.name.str()] = llvm::join(options.words, " ");
    spills |= options.spills;
  }
  theCase.schedule = buildFullPipeline(*theCase.program, pipeline);
  machine.optLevel = choices.below(4);
  if (machine.target == Target::Sme)
    machine.lengths = chooseLengths(choices, spills);
}

} // namespace tilefuzz::generators
