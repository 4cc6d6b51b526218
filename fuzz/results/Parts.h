// Tells whether runs fit together: which shards are foreign, repeated, missing
// or not complete.

#ifndef TILEFUZZ_FUZZ_RESULTS_PARTS_H
#define TILEFUZZ_FUZZ_RESULTS_PARTS_H

#include "fuzz/results/Summary.h"

namespace tilefuzz {

/// The runs that `summary` covers: itself, unless it was merged.
std::vector<Part> getParts(const Summary &summary);

/// Whether the two are shards of one campaign.
bool isSameCampaign(const Part &left, const Part &right);
/// The first part of the campaign that has the most parts. There must be one.
const Part &findMainPart(llvm::ArrayRef<Part> parts);

/// "shard 2/4 of seed 7", or "the campaign of seed 7".
std::string describePart(const Part &part);

/// A campaign's folder, as it was read.
struct Source {
  std::string path;
  Summary summary;
};

/// A line for each foreign or repeated shard. These cannot be summed.
std::vector<std::string> findConflicts(llvm::ArrayRef<Source> sources);
/// A line for each shard that is missing or not complete, among sources that
/// have no conflict. A source with an empty path is not named.
std::vector<std::string> findGaps(llvm::ArrayRef<Source> sources);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_RESULTS_PARTS_H
