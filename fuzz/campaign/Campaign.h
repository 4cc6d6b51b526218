// The supervisor of a campaign. It runs no compiler and no kernel itself.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_CAMPAIGN_H
#define TILEFUZZ_FUZZ_CAMPAIGN_CAMPAIGN_H

#include "fuzz/campaign/Folder.h"
#include "fuzz/findings/Recipe.h"

namespace tilefuzz {

struct CampaignOptions {
  Recipe recipe;
  uint64_t seed = 0;
  Shard shard;
  /// Of all shards together. The campaign ends at whichever limit comes first.
  std::optional<uint64_t> cases;
  /// Includes the time that was spent before a resumption.
  std::optional<double> seconds;
  unsigned jobs = 1;
  bool reduces = true;
  /// Starts no more cases once it has added a finding that is not known.
  bool stopsOnFinding = false;
};

/// The summary to go on from: the folder's, or a new one. Fails if the folder
/// holds another campaign.
llvm::Expected<Summary> beginSummary(const Setup &setup,
                                     const CampaignOptions &options,
                                     const Folder &folder);

/// Runs the campaign, or resumes it, until it is complete or is interrupted.
llvm::Expected<Summary> runCampaign(const Setup &setup,
                                    const CampaignOptions &options,
                                    const Folder &folder);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_CAMPAIGN_H
