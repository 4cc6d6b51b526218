// Hands out the indices of a shard's cases that are not done yet.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_SHARDINDICES_H
#define TILEFUZZ_FUZZ_CAMPAIGN_SHARDINDICES_H

#include "fuzz/campaign/CampaignOptions.h"

namespace tilefuzz {

class ShardIndices {
public:
  explicit ShardIndices(const CampaignOptions &options) : options(options) {}

  /// `summary` lasts as long as the campaign.
  void start(const Summary &summary) {
    done = &summary.done;
    position = done->below;
  }
  /// The number of cases in this shard.
  std::optional<uint64_t> getGoal() const {
    if (!options.cases)
      return std::nullopt;
    return *options.cases / options.shard.count +
           (options.shard.index < *options.cases % options.shard.count);
  }
  bool hasNext() {
    while (done->contains(position))
      ++position;
    return position < getGoal().value_or(UINT64_MAX);
  }
  /// These two only after `hasNext`.
  uint64_t getNext() const {
    return position * options.shard.count + options.shard.index;
  }
  uint64_t takeNext() {
    uint64_t next = getNext();
    ++position;
    return next;
  }

private:
  const CampaignOptions &options;
  const DoneCases *done = nullptr;
  /// Of the next case in the shard.
  uint64_t position = 0;
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_SHARDINDICES_H
