#include "fuzz/triage/Explanation.h"

#include "oracle/support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

using namespace tilefuzz;
using llvm::StringRef;

namespace {

struct DiffLine {
  char mark;
  StringRef text;
};

} // namespace

/// `line` without its indentation and the names of its values, which change
/// throughout a function when one op comes or goes. Arguments and constants
/// keep theirs.
static std::string getEssence(StringRef line) {
  std::string essence;
  for (StringRef rest = line.trim(); !rest.empty();) {
    auto [text, after] = rest.split('%');
    StringRef name = after.take_while([](char character) {
      return llvm::isAlnum(character) || character == '_' || character == '-';
    });
    bool isStable =
        name.starts_with("arg") ||
        (name.size() > 1 && name[0] == 'c' && !llvm::isAlpha(name[1]));
    essence += (text + "%" + (isStable ? name.split('_').first : "")).str();
    rest = after.drop_front(name.size());
  }
  return essence;
}

/// By the longest common subsequence of their lines.
static std::vector<DiffLine> alignLines(StringRef before, StringRef after) {
  constexpr size_t mostCells = 4'000'000;
  auto old = llvm::to_vector(llvm::split(before.rtrim(), '\n'));
  auto fresh = llvm::to_vector(llvm::split(after.rtrim(), '\n'));
  if (old.size() * fresh.size() > mostCells)
    return {};
  auto oldKeys = llvm::map_to_vector(old, getEssence);
  auto freshKeys = llvm::map_to_vector(fresh, getEssence);
  std::vector common(old.size() + 1, std::vector<unsigned>(fresh.size() + 1));
  for (size_t i = old.size(); i-- > 0;)
    for (size_t j = fresh.size(); j-- > 0;)
      common[i][j] = oldKeys[i] == freshKeys[j]
                         ? common[i + 1][j + 1] + 1
                         : std::max(common[i + 1][j], common[i][j + 1]);
  std::vector<DiffLine> lines;
  for (size_t i = 0, j = 0; i < old.size() || j < fresh.size();) {
    bool hasBoth = i < old.size() && j < fresh.size();
    if (hasBoth && oldKeys[i] == freshKeys[j]) {
      lines.push_back({' ', fresh[j++]});
      ++i;
    } else if (hasBoth ? common[i + 1][j] >= common[i][j + 1]
                       : i < old.size()) {
      lines.push_back({'-', old[i++]});
    } else {
      lines.push_back({'+', fresh[j++]});
    }
  }
  // A rewrite may do nothing but swap two values.
  if (old.size() == fresh.size() && common[0][0] == old.size()) {
    lines.clear();
    for (auto [first, second] : llvm::zip_equal(old, fresh)) {
      if (first != second)
        lines.push_back({'-', first});
      lines.push_back({first == second ? ' ' : '+', second});
    }
  }
  return lines;
}

static std::string printDiff(const FaultyRewrite &rewrite) {
  constexpr size_t context = 2;
  constexpr size_t mostOfOneKind = 20;
  constexpr size_t mostLines = 60;
  std::vector<DiffLine> lines = alignLines(rewrite.before, rewrite.after);
  std::vector<std::string> shown;
  size_t run = 0;
  for (auto [index, line] : llvm::enumerate(lines)) {
    run = index > 0 && lines[index - 1].mark == line.mark ? run + 1 : 0;
    llvm::ArrayRef<DiffLine> near =
        llvm::ArrayRef(lines)
            .take_front(index + context + 1)
            .drop_front(index - std::min(index, context));
    bool isNear =
        llvm::any_of(near, [](DiffLine each) { return each.mark != ' '; });
    std::string gap = std::string(1, line.mark) + " ...";
    if (isNear && (line.mark == ' ' || run < mostOfOneKind))
      shown.push_back(
          line.mark +
          std::string(1 + line.text.size() - line.text.ltrim().size(), ' ') +
          toOneLine(line.text));
    else if (!shown.empty() && shown.back() != gap)
      shown.push_back(gap);
    if (shown.size() > mostLines) {
      shown.back() = "  ...";
      break;
    }
  }
  return shown.empty() ? "" : llvm::join(shown, "\n") + "\n";
}

static std::string printInputs(const Inputs &inputs) {
  constexpr size_t mostValues = 16;
  std::string text;
  llvm::raw_string_ostream stream(text);
  for (const auto &[number, input] : inputs) {
    stream << "%arg" << number;
    if (input.shape && !input.shape->empty()) {
      llvm::interleave(*input.shape, stream << " (", "x");
      stream << ")";
    }
    stream << " =";
    for (Number value : llvm::ArrayRef(input.values).take_front(mostValues)) {
      if (const auto *integer = std::get_if<int64_t>(&value))
        stream << " " << *integer;
      else
        stream << llvm::format(" %.9g", toDouble(value));
    }
    stream << (input.values.size() > mostValues ? " ...\n" : "\n");
  }
  return text;
}

Explanation Explanation::of(const Judgement &finding) {
  Explanation explanation;
  if (finding.blame && finding.blame->rewrite)
    explanation.diff = printDiff(*finding.blame->rewrite);
  if (finding.symptom.stage != Stage::Passes &&
      finding.symptom.stage != Stage::Backend)
    explanation.inputs = printInputs(finding.symptom.inputs);
  return explanation;
}

std::string tilefuzz::printEntry(const Diagnosis &diagnosis, const Tools &tools,
                                 bool mayBeWide) {
  if (!diagnosis.draft)
    return "";
  KnownIssue entry = *diagnosis.draft;
  // Entries for one identity differ in their traits.
  if (const auto &traits = entry.criteria.traits)
    entry.id += "-" + getShortHash(llvm::join(*traits, " "));
  else if (diagnosis.needsTraits() && !mayBeWide)
    return "";
  if (auto llvm = tools.versions.find("llvm");
      llvm != tools.versions.end() && !tools.versions.contains("opt"))
    entry.versions = {StringRef(llvm->second).split('.').first.str()};
  return printKnownIssue(entry);
}
