// Opens the folder of a guided campaign.

#ifndef TILEFUZZ_FUZZ_LIBFUZZER_GUIDEDFOLDER_H
#define TILEFUZZ_FUZZ_LIBFUZZER_GUIDEDFOLDER_H

#include "fuzz/libfuzzer/Options.h"
#include "fuzz/results/Folder.h"

namespace tilefuzz {

struct GuidedFolder {
  std::unique_ptr<Folder> folder;
  /// What earlier runs with the same options have left in it.
  Summary summary;

  /// Settles the seed and the version of the generators in `options`.
  static llvm::Expected<GuidedFolder> open(GuidedOptions &options);
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LIBFUZZER_GUIDEDFOLDER_H
