// Gives an identity to a finding that no list has, by drafting its entry.

#include "fuzz/identity/Families.h"
#include "fuzz/triage/Inquest.h"
#include "oracle/runner/IllegalInstruction.h"
#include "oracle/support/Text.h"

#include "oracle/compiler/Crash.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace tilefuzz;
using llvm::StringRef;

/// An id that can be read, and is short whatever `name` is.
static std::string makeId(StringRef name) {
  constexpr size_t longest = 64;
  name.consume_front("transform.");
  name.consume_front("structured.");
  name.consume_front("mlir::");
  std::string id;
  for (char character : name) {
    if (llvm::isAlnum(character) || character == '_')
      id += character;
    else if (!id.empty() && id.back() != '-')
      id += '-';
  }
  if (id.size() > longest)
    return id.substr(0, longest - 9) + "-" + getShortHash(name);
  return StringRef(id).rtrim('-').str();
}

/// The innermost frame that is neither a utility nor a verifier.
static std::optional<std::string> findTellingFrame(const Symptom &symptom) {
  static const llvm::Regex common("^llvm::|^mlir::[A-Z]|^mlir::[A-Za-z0-9_]*$|["
                                  "dD]etail::|_impl::|verif|Verif");
  for (const std::string &frame : symptom.frames)
    if (!common.match(frame))
      return frame;
  return std::nullopt;
}

/// The first cure that helps, or else several that help together. `first` gets
/// the first of them.
std::optional<Treatment> Inquest::findCure(Treatment &first) {
  // Each cure that does not help would be waited out.
  if (finding.flaky || finding.verdict == Verdict::Timeout)
    return std::nullopt;
  Site &here = getSite();
  const auto &isUsersStep = oracle.getOptions().isUsersStep;
  if (!trustsCures && isUsersStep && isUsersStep(here.getStepText()))
    return std::nullopt;
  if (!here.makeSureItFails())
    return std::nullopt;
  std::vector<Treatment> failed;
  for (const Treatment &treatment : findTreatments(here.getProgram())) {
    CureTrial trial = here.attempt(treatment);
    if (trial.helps())
      return first = treatment;
    // Without its arithmetic, a program would hide any wrong value.
    if (trial.outcome == CureTrial::Outcome::Wrong &&
        treatment.cure != "plain-arithmetic")
      failed.push_back(treatment);
  }
  if (failed.size() < 2 || !here.attempt(failed).helps())
    return std::nullopt;
  for (size_t index = failed.size(); index-- > 0 && failed.size() > 2;) {
    std::vector<Treatment> fewer = failed;
    fewer.erase(fewer.begin() + index);
    if (here.attempt(fewer).helps())
      failed = std::move(fewer);
  }
  // The first word of a trigger is enough to choose among the ops.
  Treatment together = failed.front();
  for (const Treatment &treatment : llvm::drop_begin(failed)) {
    together.trigger = StringRef(together.trigger).split(' ').first.str() +
                       "|" +
                       StringRef(treatment.trigger).split(' ').first.str();
    together.cure += " " + treatment.cure;
  }
  if (!here.attempt(together).helps())
    return std::nullopt;
  first = failed.front();
  return together;
}

static StringRef getKindOfFault(const Judgement &finding) {
  if (finding.verdict == Verdict::Timeout)
    return "hang";
  if (finding.verdict == Verdict::Race)
    return "race";
  return finding.cause == "leak" ? "leak" : "wrong-code";
}

/// `name` gets the words that the identity is made of.
Criteria Inquest::chooseCriteria(std::string &name) {
  Criteria criteria;
  std::string symptom = getSymptomText(finding);
  auto takeSymptom = [&](std::string text) {
    criteria.verdicts = {getName(finding.verdict).str()};
    criteria.symptoms = {std::move(text)};
  };
  // Where the compiler crashed says more than which step took it there.
  if (std::optional<std::string> frame = findTellingFrame(finding.symptom)) {
    takeSymptom(*frame);
    name = "crash in " + *frame;
    return criteria;
  }

  std::optional<StringRef> family = findFamily(finding.blame->step);
  bool appliesPatterns =
      !family || StringRef(finding.blame->step).ends_with("apply_patterns");
  if (appliesPatterns)
    findRewrite();
  const Blame &blame = *finding.blame;
  if (blame.fold && appliesPatterns) {
    criteria.fold = *blame.fold;
    name = "fold " + *blame.fold;
  } else if (blame.pattern && !family) {
    criteria.patterns = {name = *blame.pattern};
  } else {
    criteria.steps = {name = family.value_or(blame.step).str()};
  }
  bool isSymptomTelling =
      isModeViolation(finding.cause) || isBadMachineCode(finding.cause) ||
      (finding.verdict == Verdict::CompilerCrash && blame.isInLlvm());
  Treatment first;
  if (std::optional<Treatment> cure =
          isSymptomTelling ? std::nullopt : findCure(first)) {
    criteria.treatment = *cure;
    if (criteria.fold.empty())
      name += " " + first.cure + " " +
              StringRef(first.trigger).split(' ').first.str();
  } else if (!finding.cause.empty() &&
             (isSymptomTelling || finding.verdict == Verdict::InvalidIr ||
              !finding.symptom.frames.empty())) {
    takeSymptom(symptom);
    if (criteria.fold.empty())
      name += " " + symptom;
  } else {
    if (criteria.fold.empty())
      name += " " + getKindOfFault(finding).str();
    criteria.defect = makeId(name);
  }
  return criteria;
}

const KnownIssue &Inquest::draftEntry() {
  if (draft)
    return *draft;
  std::string name;
  Criteria criteria = chooseCriteria(name);
  draft = KnownIssue{.id = makeId(name),
                     .reason = getName(finding.verdict).str() + " after " +
                               finding.blame->describe() + ".",
                     .criteria = std::move(criteria)};
  return *draft;
}
