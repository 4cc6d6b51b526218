#include "fuzz/results/Summary.h"

#include "oracle/support/Text.h"

using namespace llvm;
using namespace tilefuzz;

void DoneCases::insert(uint64_t position) {
  beyond.insert(position);
  while (beyond.erase(below))
    ++below;
}

void Finding::addSightings(const Finding &other) {
  firstIndex =
      count ? std::min(firstIndex, other.firstIndex) : other.firstIndex;
  firstSeconds = std::min(firstSeconds, other.firstSeconds);
  count += other.count;
}

static void countEach(Counts &counts, const std::set<std::string> &names) {
  for (const std::string &name : names)
    ++counts[toOneLine(name)];
}

void Summary::add(const Judgement &judgement) {
  ++cases;
  ++verdicts[getName(judgement.verdict).str()];
  if (judgement.verdict != Verdict::Pass && !isFinding(judgement.verdict))
    ++reasons[getName(judgement.verdict).str() + ": " +
              generalizeMessage(judgement.message)];

  const Coverage &coverage = judgement.coverage;
  countEach(fired, coverage.fired);
  countEach(ops, coverage.ops);
  countEach(elementTypes, coverage.elementTypes);
  countEach(instructions, coverage.instructions);
  std::set<std::string> svls;
  std::set<std::string> vls;
  for (Lengths lengths : coverage.lengths) {
    svls.insert(std::to_string(lengths.svl));
    vls.insert(std::to_string(lengths.vl));
  }
  countEach(svl, svls);
  countEach(vl, vls);
  for (auto [name, spent] : zip_equal(stageNames, judgement.seconds))
    cpuSeconds[name.str()] += spent;
}

Finding *Summary::findFinding(StringRef id) {
  auto found = find_if(
      findings, [&](const Finding &finding) { return finding.id == id; });
  return found == findings.end() ? nullptr : &*found;
}

void Summary::sortFindings() {
  llvm::sort(findings, [](const Finding &left, const Finding &right) {
    return std::tuple(left.known.has_value(), left.firstIndex, left.id) <
           std::tuple(right.known.has_value(), right.firstIndex, right.id);
  });
}

uint64_t Summary::countNewFindings() const {
  return count_if(findings,
                  [](const Finding &finding) { return !finding.known; });
}

uint64_t Summary::countCompared() const {
  uint64_t compared = 0;
  for (const auto &[name, count] : verdicts)
    if (std::optional<Verdict> verdict = parseVerdict(name))
      compared += *verdict == Verdict::Pass || isFinding(*verdict) ? count : 0;
  return compared;
}
