// The supervisor of a campaign. It runs no compiler and no kernel itself.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_CAMPAIGN_H
#define TILEFUZZ_FUZZ_CAMPAIGN_CAMPAIGN_H

#include "fuzz/campaign/CaseSource.h"

namespace tilefuzz {

/// The summary to go on from: the folder's, or a new one. Settles the version
/// of the generators. Fails if the folder holds another campaign.
llvm::Expected<Summary> beginSummary(CampaignOptions &options,
                                     const Folder &folder);

/// Goes on from `summary` until the campaign is complete or is interrupted.
llvm::Expected<Summary> runCampaign(const CampaignOptions &options,
                                    CaseSource &source, const Folder &folder,
                                    Summary summary);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_CAMPAIGN_H
