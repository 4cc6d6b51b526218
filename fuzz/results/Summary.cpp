#include "fuzz/results/Summary.h"

#include "oracle/support/Text.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace tilefuzz;

void DoneCases::insert(uint64_t position) {
  beyond.insert(position);
  while (beyond.erase(below))
    ++below;
}

bool Finding::isSameDefect(const Finding &other) const {
  if (id == other.id || known || other.known || isOld() != other.isOld())
    return id == other.id;
  bool areReduced = example.reduced && other.example.reduced;
  if (defect.id.empty() || other.defect.id.empty())
    return bucket == other.bucket &&
           (!areReduced ||
            (defect.id != other.defect.id && traits == other.traits));
  // A reduction may leave more than the defect needs, but never less.
  auto extends = [](const Traits &more, const Traits &fewer) {
    return more == fewer ||
           (!fewer.empty() && std::ranges::includes(more, fewer));
  };
  return defect.id == other.defect.id &&
         (!defect.needsTraits || !areReduced || extends(traits, other.traits) ||
          extends(other.traits, traits));
}

void Finding::addSightings(const Finding &other) {
  firstIndex =
      count ? std::min(firstIndex, other.firstIndex) : other.firstIndex;
  firstSeconds = std::min(firstSeconds, other.firstSeconds);
  count += other.count;
  if (other.baseline == OnBaseline::Fails)
    baseline = other.baseline;
}

static void countEach(Counts &counts, const std::set<std::string> &names) {
  for (const std::string &name : names)
    ++counts[toOneLine(name)];
}

void Suite::add(const std::string &function, Verdict verdict) {
  auto rank = [](Verdict each) {
    return std::tuple(isFinding(each), wasCompared(each), each);
  };
  std::string &name = functions[function];
  if (std::optional<Verdict> earlier = parseVerdict(name);
      !earlier || rank(*earlier) < rank(verdict))
    name = getName(verdict);
}

void Suite::add(const Suite &other) {
  for (const auto &[function, name] : other.functions)
    add(function, parseVerdict(name).value_or(Verdict::Unsupported));
  unread.insert(other.unread.begin(), other.unread.end());
}

uint64_t Suite::countChecked() const {
  return count_if(make_second_range(functions), [](StringRef name) {
    return wasCompared(parseVerdict(name).value_or(Verdict::Unsupported));
  });
}

std::string Suite::describe() const {
  std::string text =
      formatv("{0} of {1} ({2:p1}) really checked", countChecked(),
              countOf(functions.size(), "function"),
              countChecked() / std::max<double>(functions.size(), 1));
  if (!unread.empty())
    text += "; " + countOf(unread.size(), "other part") + " not read";
  return text;
}

/// One reason holds for many places.
static std::string dropPlaces(StringRef message) {
  static const Regex place(" at [^ ]+:[0-9]+:[0-9]+|[^ ]+:[0-9]+:[0-9]+: ");
  std::string text = message.str();
  while (place.match(text))
    text = place.sub("", text);
  return text;
}

void Summary::add(const Judgement &judgement) {
  ++cases;
  ++verdicts[getName(judgement.verdict).str()];
  if (!wasCompared(judgement.verdict))
    ++reasons[getName(judgement.verdict).str() + ": " +
              generalizeMessage(dropPlaces(judgement.message))];

  const Coverage &coverage = judgement.coverage;
  ++depths[coverage.depth == Depth::Run ? "run" : "interpreted"];
  if (changed)
    *changed += coverage.changedByUser;
  if (usedTheirCompiler)
    *usedTheirCompiler += coverage.usedTheirCompiler;
  addPatterns(coverage.patterns);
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

void Summary::addPatterns(const PatternUses &uses) {
  for (const auto &[name, use] : uses) {
    std::string root = toOneLine(use.root);
    PatternUse &total =
        patterns.try_emplace(toOneLine(name), 0, 0, root).first->second;
    total.tried += use.tried;
    total.applied += use.applied;
    if (total.root != root)
      total.root = anyRoot;
  }
}

std::vector<std::pair<std::string, PatternUse>> Summary::sortPatterns() const {
  std::vector<std::pair<std::string, PatternUse>> sorted(patterns.begin(),
                                                         patterns.end());
  sort(sorted, [](const auto &left, const auto &right) {
    return std::tie(left.second.applied, left.second.tried, left.first) <
           std::tie(right.second.applied, right.second.tried, right.first);
  });
  return sorted;
}

Finding *Summary::findFinding(StringRef id) {
  auto found = find_if(
      findings, [&](const Finding &finding) { return finding.id == id; });
  return found == findings.end() ? nullptr : &*found;
}

void Summary::sortFindings() {
  llvm::sort(findings, [](const Finding &left, const Finding &right) {
    return std::tuple(left.known.has_value(), left.isOld(), left.firstIndex,
                      left.id) < std::tuple(right.known.has_value(),
                                            right.isOld(), right.firstIndex,
                                            right.id);
  });
}

uint64_t Summary::countNewFindings() const {
  return count_if(findings, std::mem_fn(&Finding::isNew));
}

uint64_t Summary::countOldFindings() const {
  return count_if(findings, std::mem_fn(&Finding::isOld));
}

uint64_t Summary::countCompared() const {
  uint64_t compared = 0;
  for (const auto &[name, count] : verdicts)
    if (std::optional<Verdict> verdict = parseVerdict(name))
      compared += wasCompared(*verdict) ? count : 0;
  return compared;
}

bool Summary::hasOwnFaults() const {
  auto counted = verdicts.find(getName(Verdict::OwnFault).str());
  return !ownFaults.empty() ||
         (counted != verdicts.end() && counted->second > 0);
}

std::optional<std::string> Summary::findShortfall() const {
  // In fewer cases, chance alone may explain it.
  constexpr uint64_t enoughCases = 100;
  if (hasOwnFaults())
    return "tilefuzz itself failed on some cases, so they were not tested";
  if (!unfinished.empty())
    return formatv("case {0} was still running long after the time was up; it "
                   "may hang, and a larger --time resumes with it",
                   unfinished.front());
  uint64_t compared = countCompared();
  if (compared == 0)
    return "no case reached a pass or a finding, so nothing was tested";
  // Users chose these cases, so it says little if many are not compared.
  if (suite)
    return std::nullopt;
  // It is in the nature of mutants that a script refuses many of them.
  uint64_t leastShare = seeds.empty() ? 2 : 10;
  if (cases >= enoughCases && compared * leastShare < cases)
    return formatv("only {0} of {1} cases were compared with their reference",
                   compared, cases);
  if (cases >= enoughCases && changed == 0)
    return formatv(
        "your passes changed nothing in {0} cases, so they were not tested",
        cases);
  if (cases >= enoughCases && usedTheirCompiler == 0)
    return formatv(
        "your compiler changed nothing in {0} cases, so it was not tested",
        cases);
  return std::nullopt;
}
