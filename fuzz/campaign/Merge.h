// Joins the folders of shards, or of whole campaigns, into one.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_MERGE_H
#define TILEFUZZ_FUZZ_CAMPAIGN_MERGE_H

#include "fuzz/results/Folder.h"
#include "fuzz/results/Parts.h"

namespace tilefuzz {

struct Merge {
  Summary summary;
  /// By id: the files of each finding's example.
  std::map<std::string, FileSet> findingFiles;
  FileSet ownFaultFiles;
  /// Why the summary is not complete.
  std::vector<std::string> gaps;
};

/// Reads the folders and sums them, in whatever order they are given. A folder
/// that cannot be read is a gap. Fails on a foreign or a repeated shard, and if
/// no folder can be read.
llvm::Expected<Merge> planMerge(llvm::ArrayRef<std::string> paths);

/// Writes a campaign's folder. Fails if `folder` holds anything but an earlier
/// merge of runs that this one has too.
llvm::Error writeMerge(const Merge &merge, const FileSet &litConfiguration,
                       const Folder &folder);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_MERGE_H
