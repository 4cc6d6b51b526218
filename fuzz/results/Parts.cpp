#include "fuzz/results/Parts.h"

#include "oracle/support/Text.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilefuzz;

std::vector<Part> tilefuzz::getParts(const Summary &summary) {
  if (summary.merged)
    return summary.parts;
  return {{summary.identity,
           summary.shards.empty() ? Shard() : summary.shards.front(),
           summary.plannedCases, summary.cases, summary.seconds,
           summary.complete}};
}

bool tilefuzz::isSameCampaign(const Part &left, const Part &right) {
  return left.identity == right.identity &&
         left.shard.count == right.shard.count;
}

static uint64_t countShardsOf(const Part &part, ArrayRef<Part> parts) {
  return count_if(
      parts, [&](const Part &other) { return isSameCampaign(part, other); });
}

const Part &tilefuzz::findMainPart(ArrayRef<Part> parts) {
  return *std::ranges::max_element(
      parts, {}, [&](const Part &part) { return countShardsOf(part, parts); });
}

std::string tilefuzz::describePart(const Part &part) {
  if (part.shard.count == 1)
    return formatv("the campaign of seed {0}", part.identity.seed);
  return formatv("shard {0}/{1} of seed {2}", part.shard.index,
                 part.shard.count, part.identity.seed);
}

namespace {

struct LocatedPart : Part {
  std::string path;
  /// Its folder lacks other shards of its campaign.
  bool loose = false;

  std::string describe() const {
    return describePart(*this) + (path.empty() ? "" : " in '" + path + "'");
  }
};

} // namespace

static std::vector<LocatedPart> locateParts(ArrayRef<Source> sources) {
  std::vector<LocatedPart> located;
  for (const Source &source : sources) {
    std::vector<Part> parts = getParts(source.summary);
    for (const Part &part : parts)
      located.push_back(
          {part, source.path, countShardsOf(part, parts) < part.shard.count});
  }
  return located;
}

static std::string explainDifference(const Part &part, const Part &main) {
  if (part.identity.seed != main.identity.seed)
    return formatv("the others have seed {0}", main.identity.seed);
  if (part.identity.recipe != main.identity.recipe)
    return "the others have other generators, passes or lengths";
  if (part.identity.compiler != main.identity.compiler)
    return "the others tested another compiler, or had other known issues";
  return formatv("the others are of {0}", countOf(main.shard.count, "shard"));
}

static bool shareCases(const Part &left, const Part &right) {
  return left.identity == right.identity &&
         (left.shard.count != right.shard.count || left.shard == right.shard);
}

std::vector<std::string> tilefuzz::findConflicts(ArrayRef<Source> sources) {
  std::vector<LocatedPart> parts = locateParts(sources);
  // Whole campaigns join freely, but loose shards must all be of one.
  std::vector<Part> loose;
  for (const LocatedPart &part : parts)
    if (part.loose)
      loose.push_back(part);
  const Part *main = loose.empty() ? nullptr : &findMainPart(loose);

  std::vector<std::string> conflicts;
  std::vector<LocatedPart> accepted;
  for (const LocatedPart &part : parts) {
    if (main && (part.loose || part.identity == main->identity) &&
        !isSameCampaign(part, *main)) {
      conflicts.push_back(part.describe() +
                          " is foreign: " + explainDifference(part, *main));
      continue;
    }
    auto earlier = find_if(
        accepted, [&](const Part &other) { return shareCases(part, other); });
    if (earlier == accepted.end())
      accepted.push_back(part);
    else
      conflicts.push_back(part.describe() + " is repeated: '" + earlier->path +
                          "' has the same cases");
  }
  return conflicts;
}

/// `shards` are all of one campaign.
static void addMissing(ArrayRef<LocatedPart> shards,
                       std::vector<std::string> &gaps) {
  constexpr uint64_t mostNamed = 100;
  std::set<uint64_t> present;
  for (const Part &part : shards)
    present.insert(part.shard.index);
  Part missing = shards.front();
  uint64_t total = missing.shard.count - present.size();
  uint64_t named = 0;
  for (missing.shard.index = 0; named < std::min(total, mostNamed);
       ++missing.shard.index) {
    if (present.contains(missing.shard.index))
      continue;
    gaps.push_back(describePart(missing) + " is missing");
    ++named;
  }
  if (named < total)
    gaps.push_back(formatv("{0} more shards are missing", total - named));
}

static void addIncomplete(ArrayRef<LocatedPart> shards,
                          std::vector<std::string> &gaps) {
  uint64_t planned = 0;
  for (const Part &part : shards)
    planned = std::max(planned, part.plannedCases.value_or(0));
  for (const LocatedPart &part : shards) {
    if (!part.complete)
      gaps.push_back(part.describe() + " is incomplete: it stopped after " +
                     countOf(part.cases, "case"));
    else if (part.plannedCases.value_or(planned) < planned)
      gaps.push_back(formatv(
          "{0} is incomplete: it ran with --cases {1}, and another with {2}",
          part.describe(), *part.plannedCases, planned));
  }
}

std::vector<std::string> tilefuzz::findGaps(ArrayRef<Source> sources) {
  std::vector<std::string> gaps;
  std::vector<LocatedPart> parts = locateParts(sources);
  while (!parts.empty()) {
    auto isOfFirst = [first = parts.front()](const Part &part) {
      return isSameCampaign(part, first);
    };
    std::vector<LocatedPart> shards;
    copy_if(parts, std::back_inserter(shards), isOfFirst);
    std::erase_if(parts, isOfFirst);
    addMissing(shards, gaps);
    addIncomplete(shards, gaps);
  }
  return gaps;
}
