#include "fuzz/campaign/Ledger.h"

#include "oracle/compiler/FullPipeline.h"
#include "oracle/support/Text.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace tilefuzz;

/// Where only traits tell defects apart, a member that has all those of a
/// finding may still be another defect, so the first few are reduced
/// regardless, and ever fewer after that.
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
  summary.depths.insert({{"interpreted", 0}, {"run", 0}});
  summary.fired.try_emplace(outerProductFeature.str());
  if (options.recipe.overrides.hasUsersSteps())
    summary.changed = summary.changed.value_or(0);
  if (!options.oracle.tools.opt.path.empty())
    summary.usedTheirCompiler = summary.usedTheirCompiler.value_or(0);
}

/// Whether `member` may be counted under `finding`.
bool Ledger::mayHold(const Finding &finding, const Waiting &member) const {
  const Diagnosis &diagnosis = member.result.diagnosis;
  if (finding.isOld() != diagnosis.isOld())
    return false;
  if (auto alias = aliases.find(member.group);
      alias != aliases.end() && alias->second == finding.defect.id)
    return true;
  if (finding.known || diagnosis.known)
    return finding.known == diagnosis.known;
  if (!finding.defect.id.empty())
    return finding.defect.id == member.group;
  // The member may lack the pattern that the bucket of an old finding has.
  const Blame &blame = *diagnosis.judgement.blame;
  Judgement complete = diagnosis.judgement;
  if (!blame.pattern && !blame.rewrite)
    complete.blame->pattern = finding.blame.pattern;
  return finding.bucket == toOneLine(complete.getBucket());
}

bool Ledger::shouldReduce(const CaseResult &result) const {
  return options.reduces && result.diagnosis.isNewFinding() &&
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
    if (mayHold(finding, member) &&
        (!home || getDistance(finding) < getDistance(*home)))
      home = &finding;
  return home;
}

bool Ledger::needsWriteUp(const Waiting &member, const Finding *home) {
  if (!home || member.counted)
    return true;
  const Diagnosis &diagnosis = member.result.diagnosis;
  if (!diagnosis.isNewFinding())
    return false;
  // Only the first hang of a kind is waited out. A later one may be only slow.
  if (!shouldReduce(member.result))
    return diagnosis.judgement.verdict != Verdict::Timeout &&
           WriteUp::ofBareCase(member.result, options)
               .finding.example.isBetterThan(home->example);
  uint64_t done = reductions[member.group];
  if (done >= mostReductions)
    return false;
  // A case without traits has nothing that could tell it from the others.
  bool isSettled =
      member.result.traits.empty() ||
      (!diagnosis.needsTraits() && home->defect.id == member.group);
  if (isSettled && home->example.reduced)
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
  for (const std::string &reason : result.redrawn)
    ++summary.redrawn[reason];
  summary.done.insert(result.index / summary.shards.front().count);
  if (!finding)
    return;
  finding->firstIndex = finding->count++ == 0
                            ? result.index
                            : std::min(finding->firstIndex, result.index);
  if (result.diagnosis.baseline == OnBaseline::Fails)
    finding->baseline = OnBaseline::Fails;
  ++members[member.group];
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
  if (!isFinding(diagnosis.judgement.verdict) || !folder.exists())
    return countCase({std::move(result), "", counted}, nullptr);
  std::string group = diagnosis.getDefect();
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
    if ((options.reduces && finding.isNew() && !example.flaky &&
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

/// The finding that a write-up is another example of. One that was never
/// reduced only holds the place of its group, until a reduced one takes it.
Finding *Ledger::findSame(const Waiting &member, const Finding &written) {
  if (Finding *same = summary.findFinding(written.id))
    return same;
  for (Finding &finding : summary.findings)
    if (finding.isSameDefect(written))
      return &finding;
  Finding *home = findHome(member);
  bool isPlaceholder = home && !home->known && !home->example.reduced;
  return isPlaceholder || !written.example.reduced ? home : nullptr;
}

Error Ledger::record(const Waiting &member, WriteUp writeUp) {
  Finding &written = writeUp.finding;
  if (written.defect.id != member.group &&
      !member.result.diagnosis.needsTraits())
    aliases[member.group] = written.defect.id;
  Finding *finding = findSame(member, written);
  // Without a finding to take the place of, it would be one with no cases.
  if (!finding && member.counted)
    return Error::success();
  // The entry of a finding must match all its members.
  bool replaces =
      finding && (!finding->known || written.known) &&
      (written.defect.needsTraits && finding->example.reduced &&
               written.example.reduced && written.traits != finding->traits
           ? written.traits.size() < finding->traits.size()
           : written.example.isBetterThan(finding->example) ||
                 (member.counted && !finding->example.reduced));
  if (finding && !replaces) {
    countCase(member, finding);
    return Error::success();
  }

  if (Error error = folder.saveFinding(written.id, writeUp.files))
    return error;
  std::string earlierId = finding ? finding->id : "";
  written.firstSeconds = summary.seconds;
  if (finding)
    written.addSightings(*finding);
  else
    finding = &summary.findings.emplace_back();
  *finding = written;
  countCase(member, finding);
  if (Error error = save())
    return error;
  if (earlierId == written.id)
    return Error::success();
  if (!earlierId.empty())
    folder.removeFinding(earlierId);
  announce(written, member.result);
  return Error::success();
}

Error Ledger::answer(uint64_t index, WriteUp writeUp) {
  auto found = find_if(
      waiting, [&](const Waiting &each) { return each.result.index == index; });
  Waiting member = std::move(*found);
  waiting.erase(found);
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
