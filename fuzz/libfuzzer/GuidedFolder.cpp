#include "fuzz/libfuzzer/GuidedFolder.h"

#include "fuzz/campaign/Campaign.h"

#include "llvm/Support/FileSystem.h"

#include <random>

using namespace llvm;
using namespace tilefuzz;

static constexpr StringLiteral defaultFolder = "tilefuzz-out";
/// Tells the folder from that of a seeded campaign, whose indices are cases.
static constexpr StringLiteral markerFile = ".tilefuzz-libfuzzer";

static Expected<GuidedFolder> takeOver(Expected<std::unique_ptr<Folder>> folder,
                                       CampaignOptions &settled) {
  if (!folder)
    return folder.takeError();
  const std::string &path = (*folder)->getPath();
  const std::optional<Summary> &earlier = (*folder)->getEarlierSummary();
  if (earlier && !sys::fs::exists(path + "/" + markerFile))
    return createStringError("'" + path +
                             "' holds a campaign of 'tilefuzz run'; choose "
                             "another folder with --out");
  CampaignOptions options = settled;
  // The seed only keeps folders apart when they are merged.
  options.seed = earlier ? earlier->identity.seed : std::random_device()();
  Expected<Summary> summary = beginSummary(options, **folder);
  if (!summary)
    return summary.takeError();
  if (Error error = writeFile(path + "/" + markerFile, ""))
    return error;
  settled = std::move(options);
  return GuidedFolder{std::move(*folder), std::move(*summary)};
}

Expected<GuidedFolder> GuidedFolder::open(GuidedOptions &options) {
  if (!options.out.empty())
    return takeOver(Folder::open(options.out), options.campaign);
  if (auto usual = expectedToOptional(
          takeOver(Folder::open(defaultFolder), options.campaign)))
    return std::move(*usual);
  return takeOver(Folder::createFresh(defaultFolder), options.campaign);
}
