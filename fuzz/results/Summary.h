// All that is known of a campaign, as kept in its summary.json. A campaign
// resumes from it, and merging and the reports need nothing else.

#ifndef TILEFUZZ_FUZZ_RESULTS_SUMMARY_H
#define TILEFUZZ_FUZZ_RESULTS_SUMMARY_H

#include "fuzz/triage/Explanation.h"

#include "llvm/Support/Error.h"

namespace tilefuzz {

/// Case `index` belongs to shard `index % count`.
struct Shard {
  uint64_t index = 0;
  uint64_t count = 1;

  bool operator==(const Shard &) const = default;
};

/// Campaigns with the same identity have the same cases and test the same
/// compiler.
struct Identity {
  uint64_t seed = 0;
  /// See `Recipe::getName`.
  std::string recipe;
  /// A hash of the plugins, the user's mlir-opt and the known issues.
  std::string compiler;

  bool operator==(const Identity &) const = default;
};

/// One run that went into a merge: a shard, or a campaign that had none.
struct Part {
  Identity identity;
  Shard shard;
  std::optional<uint64_t> plannedCases;
  uint64_t cases = 0;
  double seconds = 0;
  bool complete = false;
};

/// Which of a shard's cases are done, by their positions in the shard.
struct DoneCases {
  /// Every position before this.
  uint64_t below = 0;
  std::set<uint64_t> beyond;

  bool contains(uint64_t position) const {
    return position < below || beyond.contains(position);
  }
  void insert(uint64_t position);
};

using Counts = std::map<std::string, uint64_t>;

/// The case that stands for a finding: its smallest.
struct Example {
  /// The token; or, for a case without one, its file within the folder.
  std::string replay;
  std::string replayCommand;
  std::string message;
  /// Of the reduced case's text, or else of the case's.
  uint64_t size = 0;
  bool reduced = false;
  bool flaky = false;
  std::optional<Difference> difference;
  Explanation explanation;

  bool isBetterThan(const Example &other) const {
    return std::tuple(flaky, !reduced, size, replay) <
           std::tuple(other.flaky, !other.reduced, other.size, other.replay);
  }
};

/// What a finding is known by. Empty in the folders of release 0.1.0.
struct Defect {
  std::string id;
  /// See `Diagnosis::needsTraits`.
  bool needsTraits = false;
  /// A list of known issues that has it.
  std::string entry;
};

/// One defect.
struct Finding {
  /// The name of its folder.
  std::string id;
  Verdict verdict = Verdict::Mismatch;
  std::string bucket;
  Traits traits;
  Blame blame;
  std::optional<std::string> known;
  uint64_t count = 0;
  /// The lowest index that showed it, and when it was first seen.
  uint64_t firstIndex = 0;
  double firstSeconds = 0;
  Example example;
  Defect defect;
  std::optional<OnBaseline> baseline;

  /// It is not known, and the baseline has it too.
  bool isOld() const { return !known && baseline == OnBaseline::Fails; }
  bool isNew() const { return !known && !isOld(); }
  /// A case that was not reduced to the end is no evidence of a new defect.
  bool isSameDefect(const Finding &other) const;
  std::string getSignature() const { return completeSignature(bucket, traits); }
  /// Counts the cases of `other`, which is the same defect, as its own.
  void addSightings(const Finding &other);
};

/// A case on which tilefuzz itself failed.
struct OwnFault {
  uint64_t index = 0;
  std::string message;
  /// Within the campaign's folder.
  std::string file;
};

/// What became of one function that `--seeds` named.
struct SeedRecord {
  std::string name;
  /// Why it cannot be used.
  std::optional<std::string> problem;
  /// Itself and its mutants, and those of them that the user's passes changed.
  uint64_t cases = 0;
  uint64_t changed = 0;
};

constexpr llvm::StringLiteral ownFaultsFolder = "own-faults";

/// What became of the functions of users' files. Each has a case for each of
/// its file's RUN lines.
struct Suite {
  /// By "FILE:LINE: @NAME": a finding's verdict if any of its cases has one, or
  /// else `pass` if any has that.
  std::map<std::string, std::string> functions;
  /// By "FILE:LINE": why the part or the function there was not read.
  std::map<std::string, std::string> unread;

  void add(const std::string &function, Verdict verdict);
  void add(const Suite &other);
  /// The functions that reached a pass or a finding.
  uint64_t countChecked() const;
  /// "12 of 15 functions (80.0%) were really checked; ..."
  std::string describe() const;
};

struct Summary {
  Identity identity;
  /// The shards that it covers: one, unless it was merged.
  std::vector<Shard> shards;
  /// The cases of all shards together, if a number was asked for.
  std::optional<uint64_t> plannedCases;
  DoneCases done;
  /// It ran to its number of cases or to its time.
  bool complete = false;
  bool merged = false;
  /// What it was merged from.
  std::vector<Part> parts;
  std::map<std::string, std::string> versions;

  uint64_t cases = 0;
  double seconds = 0;
  Counts verdicts;
  /// Why cases were refused, unsupported or invalid.
  Counts reasons;
  /// Each of these counts cases.
  Counts depths;
  Counts fired;
  Counts ops;
  Counts elementTypes;
  Counts instructions;
  Counts svl;
  Counts vl;
  /// Cases whose IR the user's own passes changed, if there are such passes.
  std::optional<uint64_t> changed;
  /// Cases that the user's compiler had a part in, if there is one.
  std::optional<uint64_t> usedTheirCompiler;
  /// Why that compiler could not take cases, in whose place others were drawn.
  Counts redrawn;
  PatternUses patterns;
  std::vector<SeedRecord> seeds;
  /// By stage.
  std::map<std::string, double> cpuSeconds;
  std::vector<Finding> findings;
  std::vector<OwnFault> ownFaults;
  /// The indices of cases that were still running long after the time was up.
  std::vector<uint64_t> unfinished;

  /// Set for `tilefuzz check`.
  std::optional<Suite> suite;

  /// Counts one case.
  void add(const Judgement &judgement);
  void addPatterns(const PatternUses &uses);
  /// Those that never applied come first, and then the rarest.
  std::vector<std::pair<std::string, PatternUse>> sortPatterns() const;
  Finding *findFinding(llvm::StringRef id);
  /// New findings first, then old ones, and each kind by their first index.
  void sortFindings();
  uint64_t countNewFindings() const;
  uint64_t countOldFindings() const;
  /// Cases that reached a pass or a finding.
  uint64_t countCompared() const;
  /// Cases that stopped before the lowering.
  uint64_t countInterpreted() const {
    return depths.contains("interpreted") ? depths.at("interpreted") : 0;
  }
  bool hasOwnFaults() const;
  /// Why the absence of findings would prove too little, if it would.
  std::optional<std::string> findShortfall() const;
};

std::string printSummary(const Summary &summary);
/// Reads the summary.json in `folder`.
llvm::Expected<Summary> readSummary(llvm::StringRef folder);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_RESULTS_SUMMARY_H
