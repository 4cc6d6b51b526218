// What a campaign leaves out because its machine cannot run it.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_LACKS_H
#define TILEFUZZ_FUZZ_CAMPAIGN_LACKS_H

#include "fuzz/campaign/CampaignOptions.h"

namespace tilefuzz {

/// The features that the machine lacks of the targets that are generated.
std::vector<std::string> findLackedFeatures(const Abilities &abilities);

/// The one note on all that is left out; empty if nothing is. Fails if the
/// target that the user has asked for cannot run at all.
llvm::Expected<std::string> describeLacks(const CampaignOptions &options);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_LACKS_H
