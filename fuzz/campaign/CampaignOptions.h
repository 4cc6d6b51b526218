// What a campaign tests, and for how long.

#ifndef TILEFUZZ_FUZZ_CAMPAIGN_CAMPAIGNOPTIONS_H
#define TILEFUZZ_FUZZ_CAMPAIGN_CAMPAIGNOPTIONS_H

#include "fuzz/recipe/Recipe.h"
#include "fuzz/results/Summary.h"
#include "oracle/judge/Oracle.h"

namespace tilefuzz {

struct CampaignOptions {
  OracleOptions oracle;
  KnownIssues known;
  /// Stands for the lists of known issues in the folder's identity.
  std::string knownLists;
  /// What `tilefuzz repro` needs beside a token or a file.
  std::vector<std::string> replayFlags;
  Recipe recipe;
  /// Stands for the cases in the folder's identity, if they come from files.
  std::string files;
  /// A resumed campaign keeps its version of the generators.
  bool takesFoldersVersion = false;
  uint64_t seed = 0;
  Shard shard;
  /// Of all shards together. The campaign ends at whichever limit comes first.
  std::optional<uint64_t> cases;
  /// Includes the time that was spent before a resumption.
  std::optional<double> seconds;
  /// Whether work that is in hand when the time is up may be cut short.
  bool isPunctual = true;
  /// Absent for the default of the recipe.
  std::optional<Depth> depth;
  bool reduces = true;
  /// Starts no more cases once it has added a finding that is not known.
  bool stopsOnFinding = false;
  /// Set if the cases are mutants of the user's seeds.
  std::string seedsHash;
  /// The same options with another mlir-opt, for the cases that name it.
  std::map<std::string, std::shared_ptr<const CampaignOptions>> byTool;

  const CampaignOptions &forTool(const std::string &tool) const {
    return byTool.contains(tool) ? *byTool.at(tool) : *this;
  }

  Depth getDepth() const {
    const GeneratorOptions &generator = recipe.generator;
    bool hunts =
        !seedsHash.empty() ||
        (generator.profile == Profile::Upstream && generator.version > 3);
    return depth.value_or(hunts ? Depth::Auto : Depth::Run);
  }
};

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_CAMPAIGN_CAMPAIGNOPTIONS_H
