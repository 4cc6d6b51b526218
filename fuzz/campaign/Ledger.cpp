#include "fuzz/campaign/Ledger.h"

#include "oracle/compiler/FullPipeline.h"
#include "oracle/support/Text.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace tilefuzz;

/// A member that has all the traits of a finding may still be another defect,
/// so the first few are reduced regardless, and ever fewer after that.
static constexpr uint64_t sampledMembers = 3;
static constexpr uint64_t samplingGrowth = 4;
static constexpr uint64_t mostReductions = 12;

Ledger::Ledger(const CampaignOptions &options, const Folder &folder,
               Summary initial, Announcer announce)
    : options(options), folder(folder), summary(std::move(initial)),
      announce(std::move(announce)) {
  // What never happened shows as a zero, and not as a missing key.
  for (StringRef verdict : verdictNames)
    summary.verdicts.try_emplace(verdict.str());
  for (StringRef pass : pipelinePasses)
    summary.fired.try_emplace(pass.str());
  summary.fired.try_emplace(outerProductFeature.str());
  if (options.recipe.overrides.hasUsersSteps())
    summary.changed = summary.changed.value_or(0);
}

static std::string getGroup(const std::optional<std::string> &known,
                            StringRef bucket) {
  return known.value_or(toOneLine(bucket));
}

bool Ledger::shouldReduce(const CaseResult &result) const {
  return options.reduces && !result.diagnosis.known &&
         !result.diagnosis.judgement.flaky;
}

/// The finding of the same group that the case lacks the fewest traits of, and
/// among those the one that has the most.
Finding *Ledger::findHome(const Waiting &member) {
  auto getDistance = [&](const Finding &finding) {
    return std::pair(count_if(finding.traits,
                              [&](const std::string &trait) {
                                return !member.result.traits.contains(trait);
                              }),
                     -static_cast<int64_t>(finding.traits.size()));
  };
  Finding *home = nullptr;
  for (Finding &finding : summary.findings)
    if (getGroup(finding.known, finding.bucket) == member.group &&
        (!home || getDistance(finding) < getDistance(*home)))
      home = &finding;
  return home;
}

bool Ledger::needsWriteUp(const Waiting &member, const Finding *home) {
  if (!home || member.counted)
    return true;
  if (!shouldReduce(member.result))
    return WriteUp::ofBareCase(member.result, options)
        .finding.example.isBetterThan(home->example);
  uint64_t done = reductions[member.group];
  if (done >= mostReductions)
    return false;
  // A case without traits has nothing that could tell it from the others.
  if (member.result.traits.empty() && home->example.reduced)
    return false;
  bool dissimilar = !std::ranges::includes(member.result.traits, home->traits);
  return dissimilar || done < sampledMembers ||
         members[member.group] >= std::pow(samplingGrowth, done - 1);
}

bool Ledger::isGroupBusy(StringRef group) const {
  return any_of(waiting, [&](const Waiting &member) {
    return member.requested && member.group == group;
  });
}

void Ledger::countCase(const Waiting &member, Finding *finding) {
  if (member.counted)
    return;
  const CaseResult &result = member.result;
  const Judgement &judgement = result.diagnosis.judgement;
  summary.add(judgement);
  summary.done.insert(result.index / summary.shards.front().count);
  if (!finding)
    return;
  finding->firstIndex = finding->count++ == 0
                            ? result.index
                            : std::min(finding->firstIndex, result.index);
  ++members[getGroup(finding->known, finding->bucket)];
}

void Ledger::countThoseAtHome() {
  for (auto member = waiting.begin(); member != waiting.end();) {
    Finding *home = findHome(*member);
    if (isGroupBusy(member->group) || needsWriteUp(*member, home)) {
      ++member;
      continue;
    }
    countCase(*member, home);
    member = waiting.erase(member);
  }
}

void Ledger::enqueue(CaseResult result, bool counted) {
  const Diagnosis &diagnosis = result.diagnosis;
  if (!isFinding(diagnosis.judgement.verdict))
    return countCase({std::move(result), "", counted}, nullptr);
  std::string group =
      getGroup(diagnosis.known, diagnosis.judgement.getBucket());
  Waiting member{std::move(result), std::move(group), counted};
  // A flaky case may fail in another way on its second visit.
  if (counted && !findHome(member))
    return;
  waiting.push_back(std::move(member));
  countThoseAtHome();
}

void Ledger::add(CaseResult result) {
  enqueue(std::move(result), /*counted=*/false);
}

void Ledger::revisit(CaseResult result) {
  enqueue(std::move(result), /*counted=*/true);
}

std::vector<uint64_t> Ledger::getUnfinished() const {
  std::vector<uint64_t> indices;
  for (const Finding &finding : summary.findings) {
    const Example &example = finding.example;
    if ((options.reduces && !finding.known && !example.flaky &&
         !example.reduced) ||
        !sys::fs::exists(folder.getFindingPath(finding.id) + "/report.md"))
      indices.push_back(finding.firstIndex);
  }
  return indices;
}

std::optional<Ledger::Request> Ledger::takeRequest() {
  for (Waiting &member : waiting) {
    if (isGroupBusy(member.group))
      continue;
    member.requested = true;
    bool reduce = shouldReduce(member.result);
    reductions[member.group] += reduce;
    return Request{member.result, reduce};
  }
  return std::nullopt;
}

/// A finding that was never reduced only holds the place of its bucket, until
/// a reduced one takes it. Gives the id of the one that is gone.
std::optional<std::string> Ledger::absorbUnreduced(Finding &reduced) {
  auto bare = find_if(summary.findings, [&](const Finding &finding) {
    return !finding.known && !finding.example.reduced &&
           finding.bucket == reduced.bucket;
  });
  if (bare == summary.findings.end())
    return std::nullopt;
  reduced.addSightings(*bare);
  std::string id = bare->id;
  summary.findings.erase(bare);
  return id;
}

Error Ledger::record(const Waiting &member, WriteUp writeUp) {
  Finding &written = writeUp.finding;
  Finding *finding = summary.findFinding(written.id);
  // A case that was not reduced to the end is no evidence of a new defect.
  if (!finding && !written.example.reduced)
    finding = findHome(member);
  bool replaces = finding && finding->id == written.id &&
                  (written.example.isBetterThan(finding->example) ||
                   (member.counted && !finding->example.reduced));
  if (finding && !replaces) {
    countCase(member, finding);
    return Error::success();
  }

  if (Error error = folder.saveFinding(written.id, writeUp.files))
    return error;
  bool isNew = !finding;
  written.firstSeconds = summary.seconds;
  std::optional<std::string> absorbed;
  if (finding)
    written.addSightings(*finding);
  else if (written.example.reduced)
    absorbed = absorbUnreduced(written);
  if (isNew)
    finding = &summary.findings.emplace_back();
  *finding = written;
  countCase(member, finding);
  if (Error error = save())
    return error;
  if (absorbed)
    folder.removeFinding(*absorbed);
  if (isNew)
    announce(written, member.result);
  return Error::success();
}

Error Ledger::answer(uint64_t index, WriteUp writeUp) {
  auto found = find_if(
      waiting, [&](const Waiting &each) { return each.result.index == index; });
  Waiting member = std::move(*found);
  waiting.erase(found);
  // Without a finding to take the place of, it would be one with no cases.
  bool isSpent =
      member.counted && writeUp.finding.example.reduced &&
      none_of(summary.findings, [&](const Finding &finding) {
        return finding.bucket == member.group && !finding.example.reduced;
      });
  if (!isSpent)
    if (Error error = record(member, std::move(writeUp)))
      return error;
  countThoseAtHome();
  return Error::success();
}

Error Ledger::flush() {
  for (const Waiting &member : std::exchange(waiting, {})) {
    // A bare case must not displace one that has its test and its report.
    if (Finding *home = findHome(member))
      countCase(member, home);
    else if (Error error =
                 record(member, WriteUp::ofBareCase(member.result, options)))
      return error;
  }
  return Error::success();
}

Error Ledger::save() {
  summary.sortFindings();
  return folder.saveSummary(summary);
}
