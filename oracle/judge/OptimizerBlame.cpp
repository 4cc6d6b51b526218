#include "oracle/judge/OptimizerBlame.h"

#include "llvm/Support/FormatVariadic.h"

using namespace tilefuzz;

/// Where the items of a pipeline end: its outermost commas, and its own end.
static std::vector<size_t> findItemEnds(llvm::StringRef pipeline) {
  std::vector<size_t> ends;
  int depth = 0;
  for (auto [at, character] : llvm::enumerate(pipeline)) {
    depth += (character == '(') - (character == ')');
    if (character == ',' && depth == 0)
      ends.push_back(at);
  }
  ends.push_back(pipeline.size());
  return ends;
}

std::optional<Blame> tilefuzz::blameOptimizer(const TrialRequest &request,
                                              TrialRunner run) {
  llvm::StringRef pipeline = request.settings.machine.llvmPasses;
  auto runUpTo = [&](size_t end, std::optional<unsigned> limit) {
    TrialRequest cut = request;
    cut.settings.machine.llvmPasses = pipeline.take_front(end);
    cut.options.inquiry.optimizerLimit = limit;
    return run(cut);
  };
  auto fails = [&](size_t end, std::optional<unsigned> limit) {
    return isFinding(runUpTo(end, limit).judgement.verdict);
  };
  if (pipeline.empty() || !runUpTo(0, std::nullopt).judgement.hasRightCode())
    return std::nullopt;

  std::vector<std::string> passes =
      runUpTo(pipeline.size(), INT32_MAX).optimizerPasses;
  auto limits = llvm::seq<unsigned>(passes.size() + 1);
  unsigned first = *llvm::partition_point(limits, [&](unsigned limit) {
    return limit < passes.size() && !fails(pipeline.size(), limit);
  });
  if (first > 0)
    return Blame{.step = passes[first - 1],
                 .evidence = llvm::formatv(
                     "the code is right with -opt-bisect-limit={0}, and wrong "
                     "with {1}",
                     first - 1, first),
                 .inOptimizer = true};

  // A pass that is required runs whatever the limit is.
  size_t start = 0;
  for (size_t end : findItemEnds(pipeline)) {
    if (fails(end, std::nullopt))
      return Blame{.step = pipeline.slice(start, end).str(),
                   .evidence = "the code is right if the optimizer stops "
                               "before this, and wrong if it stops after it",
                   .inOptimizer = true};
    start = end + 1;
  }
  return std::nullopt;
}
