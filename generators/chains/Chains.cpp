// The `chains` generator: which op comes next, and when a chain ends.

#include "generators/chains/Links.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace tilefuzz::generators {

template <unsigned Low, unsigned High>
static bool offersRank(const Chain &chain) {
  return chain.offersRank(Low, High);
}

template <Feature Needed>
static bool continuesWith(const Chain &chain) {
  return chain.getCurrent() && chain.program.has(Needed);
}

/// Most cases should reach an SME outer product.
template <unsigned Rank>
static bool lacksMatmul(const Chain &chain) {
  return !chain.program.has(Feature::Upstream) &&
         chain.offersRank(Rank, Rank) &&
         llvm::none_of(chain.program.getTopLevelOps(), [](const auto &entry) {
           return isa<linalg::MatmulOp, linalg::BatchMatmulOp>(entry.op);
         });
}

static bool lacksBatchMatmul(const Chain &chain) {
  return chain.getCurrent() && lacksMatmul<3>(chain);
}

bool offersSquare(const Chain &chain) {
  const std::optional<Shaped> &current = chain.getCurrent();
  return current && current->getRank() == 2 &&
         current->dims[0].size == current->dims[1].size;
}

static bool offersSlice(const Chain &chain) {
  return continuesWith<Feature::Views>(chain) && chain.offersRank(1, maxRank);
}

static bool offersReusableMatrix(const Chain &chain) {
  return chain.program.isOnBuffers() && chain.program.has(Feature::Reuse) &&
         chain.offersRank(2, 2);
}

static constexpr LinkRow links[] = {
    {nullptr, 4, appendNamedUnary},
    {nullptr, 12, appendNamedBinary},
    {nullptr, 3, appendMap},
    {offersRank<2, maxRank>, 9, appendBias},
    {offersSquare, 12, appendMirroredUse},
    {nullptr, 4, appendCast},
    {offersRank<2, maxRank>, 7, appendTranspose},
    {offersRank<0, 1>, 12, appendBroadcast},
    {offersRank<2, 2>, 2, appendBroadcast},
    {offersRank<1, maxRank>, 3, appendReduce},
    {offersRank<3, 3>, 8, appendReduce},
    {offersRank<1, 2>, 4, appendMatvec},
    {offersRank<2, 2>, 18, appendMatmul},
    {lacksMatmul<2>, 120, appendMatmul},
    {offersRank<3, 3>, 20, appendBatchMatmul},
    {lacksBatchMatmul, 80, appendBatchMatmul},
    {nullptr, 16, appendGeneric},
    {nullptr, 1, appendFill},
    {continuesWith<Feature::Reuse>, 6, appendFill},
    {offersSlice, 12, appendSlice},
    {continuesWith<Feature::MemoryOps>, 18, appendCopy},
    {continuesWith<Feature::MemoryOps>, 36, appendElementMove},
    {offersReusableMatrix, 14, appendWriteAfterRead},
    {offersReusableMatrix, 14, appendWriteAfterWrite},
    {offersReusableMatrix, 18, appendChangedInput},
};

static Shaped appendCommonLink(Chain &chain) {
  return chooseRow(chain.choices, links, chain)(chain);
}

template <Feature Needed>
static bool has(const Chain &chain) {
  return chain.program.has(Needed);
}

template <Feature Needed>
static bool hasOnTensors(const Chain &chain) {
  return has<Needed>(chain) && !chain.program.isOnBuffers();
}

static constexpr LinkRow upstreamLinks[] = {
    {nullptr, 30, appendCommonLink},
    {nullptr, 14, appendRichGeneric},
    {nullptr, 5, appendPlainReduction},
    {offersRank<2, 2>, 5, appendMatmul},
    {has<Feature::Combiners>, 22, appendPlainReduction},
    {has<Feature::Lookups>, 16, appendRichGeneric},
    {has<Feature::SeveralResults>, 12, appendRichGeneric},
    {has<Feature::Indices>, 10, appendRichGeneric},
    {has<Feature::Indices>, 6, appendIota},
    {has<Feature::AffineMaps>, 45, appendMappedGeneric},
    {has<Feature::Convolutions>, 45, appendConvolution},
    {has<Feature::NamedOps>, 25, appendRareContraction},
    {has<Feature::NamedOps>, 12, appendMappedDifference},
    {has<Feature::NearNamedOps>, 25, appendNearMatmul},
    {has<Feature::NearNamedOps>, 25, appendNearElementwise},
    {has<Feature::Division>, 25, appendQuotient},
    {has<Feature::Unsigned>, 12, appendCastingCopy},
    {has<Feature::Booleans>, 30, appendComparison},
    {hasOnTensors<Feature::Pads>, 40, appendPad},
    {hasOnTensors<Feature::Packs>, 40, appendPacking},
    {has<Feature::Reshapes>, 35, appendReshapes},
    {hasOnTensors<Feature::Reshapes>, 8, appendConcatenation},
    {hasOnTensors<Feature::Reshapes>, 8, appendShapeCast},
    {hasOnTensors<Feature::Reshapes>, 5, appendConstant},
    {has<Feature::Slices>, 40, appendExtractions},
    {has<Feature::Slices>, 22, appendInsertions},
    {has<Feature::Transfers>, 70, appendTransfers},
};

void extendChain(Chain &chain) {
  if (has<Feature::Upstream>(chain))
    return chain.append(chooseRow(chain.choices, upstreamLinks, chain));
  chain.append(appendCommonLink);
}

void buildChain(Program &program) {
  Chain chain(program);
  extendChain(chain);
  auto [second, further] =
      program.has(Feature::Upstream) ? std::pair(70, 45) : std::pair(90, 66);
  // An op may need another before it that narrows its input. Some links add no
  // structured op, so they are counted too.
  for (unsigned count = 1;
       count < 8 && chain.hasRoomFor(2) &&
       program.choices.chance(count == 1 ? second : further);
       ++count) {
    if (program.choices.chance(10))
      chain.branch();
    extendChain(chain);
  }
}

} // namespace tilefuzz::generators
