// Reads and writes lists of known issues. docs/known-issues.md has the format.

#include "fuzz/identity/KnownIssues.h"
#include "fuzz/identity/Triggers.h"
#include "oracle/compiler/Backend.h"
#include "oracle/support/Files.h"
#include "oracle/support/Text.h"

#include "oracle/compiler/Crash.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/YAMLTraits.h"

using namespace tilefuzz;
using llvm::Error;
using llvm::StringRef;
namespace yaml = llvm::yaml;

namespace {

struct KnownIssueFile {
  unsigned format = 1;
  KnownIssues issues;
};

} // namespace

/// Calls `visit` with each key that holds text, and its field.
template <typename Visitor>
static void visitKeys(Criteria &criteria, Visitor visit) {
  visit("steps", criteria.steps);
  visit("options", criteria.options);
  visit("patterns", criteria.patterns);
  visit("fold", criteria.fold);
  visit("verdicts", criteria.verdicts);
  visit("symptoms", criteria.symptoms);
  visit("trigger", criteria.treatment.trigger);
  visit("cure", criteria.treatment.cure);
  visit("defect", criteria.defect);
}

template <typename Visitor>
static void visitKeys(KnownIssue &issue, Visitor visit) {
  visit("link", issue.link);
  visit("versions", issue.versions);
  visit("step", issue.step);
  visit("pattern", issue.pattern);
  visit("signatures", issue.signatures);
  visitKeys(issue.criteria, visit);
  visit("reproducer", issue.reproducer);
}

/// A block scalar means what the plain one does.
static void joinLines(std::string &text) {
  std::vector<StringRef> lines;
  for (StringRef line : llvm::split(StringRef(text).trim(), '\n'))
    lines.push_back(line.trim());
  text = llvm::join(lines, " ");
}

static void joinLines(std::vector<std::string> &texts) {
  for (std::string &text : texts)
    joinLines(text);
}

static std::string findBadCriterion(const Criteria &criteria) {
  for (const std::string &verdict : criteria.verdicts)
    if (!isFinding(parseVerdict(verdict).value_or(Verdict::Pass)))
      return "'" + verdict + "' is not the verdict of a finding";
  for (const auto *texts :
       {&criteria.options, &criteria.patterns, &criteria.symptoms})
    if (llvm::is_contained(*texts, ""))
      return "an empty option, pattern or symptom would match anything";
  const auto &[trigger, cure] = criteria.treatment;
  if (trigger.empty() != cure.empty())
    return "a trigger and a cure go together";
  if (!trigger.empty()) {
    if (std::optional<std::string> word = findUnknownFact(trigger))
      return "unknown fact '" + *word + "' in the trigger";
    if (std::optional<std::string> word = findUnknownCure(cure))
      return "unknown cure '" + *word + "'";
  }
  if (criteria.steps.empty() && criteria.patterns.empty() &&
      criteria.fold.empty() && criteria.symptoms.empty())
    return "an issue needs steps, patterns, a fold or symptoms";
  // Every wrong value looks like any other.
  bool isTelling =
      !criteria.symptoms.empty() && !criteria.verdicts.empty() &&
      (llvm::all_of(criteria.symptoms, isBadMachineCode) ||
       llvm::all_of(criteria.verdicts, [](StringRef verdict) {
         return llvm::is_contained(
             {"compiler-crash", "invalid-ir", "runtime-crash"}, verdict);
       }));
  if (criteria.defect.empty() ? criteria.traits.has_value() : !trigger.empty())
    return "traits go with a defect, and a defect has no trigger";
  if (trigger.empty() && criteria.defect.empty() && !isTelling)
    return "an issue needs a trigger and a cure, or a defect, unless it has "
           "the "
           "verdicts and symptoms of a crash or of invalid IR";
  return "";
}

static std::string findBadKey(const KnownIssue &issue, unsigned format) {
  // An id goes into replay tokens and folder names.
  if (issue.id.empty() || !llvm::all_of(issue.id, [](char character) {
        return llvm::isAlnum(character) || character == '-' || character == '_';
      }))
    return "an id is made of letters, digits, '-' and '_'";
  if (!issue.criteria.empty() || !issue.also.empty()) {
    if (!issue.step.empty() || !issue.pattern.empty() ||
        !issue.signatures.empty() || !issue.workaround.empty())
      return "an issue has either a step, pattern, signature or workaround, or "
             "the keys of a trigger and a cure, but not both";
    return findBadCriterion(issue.criteria);
  }
  for (StringRef signature : issue.signatures)
    if (!isFinding(parseVerdict(signature.split(" | ").first)
                       .value_or(Verdict::Pass)) &&
        format > 1)
      return "a signature begins with the verdict of a finding";
  for (const std::string &flag : issue.workaround.backendFlags)
    if (std::optional<std::string> complaint = findBadBackendFlag(flag))
      return *complaint;
  if (issue.signatures.empty() && issue.workaround.empty())
    return "an issue needs a trigger and a cure, a workaround or a signature "
           "to "
           "prove it by";
  if (issue.signatures.empty() && issue.step.empty())
    return "an issue without a signature needs the step that it is blamed on";
  if (issue.signatures.empty() && issue.pattern.empty() &&
      llvm::is_contained(issue.workaround.skip, issue.step))
    return "skipping a step cures all its defects, so this issue also needs "
           "a signature or a pattern";
  return "";
}

template <typename Record>
static void mapKeys(yaml::IO &io, Record &record) {
  visitKeys(record, [&](const char *key, auto &field) {
    io.mapOptional(key, field);
    joinLines(field);
  });
}

LLVM_YAML_IS_SEQUENCE_VECTOR(Criteria)
LLVM_YAML_IS_SEQUENCE_VECTOR(KnownIssue)

namespace llvm::yaml {

template <>
struct MappingTraits<Workaround> {
  static void mapping(IO &io, Workaround &workaround) {
    io.mapOptional("backend-flags", workaround.backendFlags);
    io.mapOptional("skip", workaround.skip);
    joinLines(workaround.backendFlags);
    joinLines(workaround.skip);
  }
};

template <>
struct MappingTraits<Criteria> {
  static void mapping(IO &io, Criteria &criteria) { mapKeys(io, criteria); }
  static std::string validate(IO &, Criteria &criteria) {
    return findBadCriterion(criteria);
  }
};

template <>
struct MappingTraits<KnownIssue> {
  static void mapping(IO &io, KnownIssue &issue) {
    io.mapRequired("id", issue.id);
    io.mapRequired("reason", issue.reason);
    mapKeys(io, issue);
    io.mapOptional("also", issue.also);
    io.mapOptional("erratic", issue.erratic);
    std::string signature;
    io.mapOptional("signature", signature);
    for (std::string *text : {&issue.id, &issue.reason, &signature})
      joinLines(*text);
    if (!signature.empty())
      issue.signatures.push_back(signature);
    io.mapOptional("workaround", issue.workaround);
    io.mapOptional("traits", issue.criteria.traits);
  }

  static std::string validate(IO &io, KnownIssue &issue) {
    return findBadKey(issue,
                      static_cast<KnownIssueFile *>(io.getContext())->format);
  }
};

template <>
struct MappingTraits<KnownIssueFile> {
  static void mapping(IO &io, KnownIssueFile &file) {
    io.setContext(&file);
    io.mapOptional("format", file.format);
    if (file.format != 1 && file.format != 2)
      io.setError("this tilefuzz reads only formats 1 and 2");
    io.mapOptional("issues", file.issues);
  }
};

} // namespace llvm::yaml

static void keepFirstComplaint(const llvm::SMDiagnostic &diagnostic,
                               void *context) {
  auto &first = *static_cast<std::string *>(context);
  if (first.empty())
    first = llvm::formatv("{0}: {1}", diagnostic.getLineNo(),
                          diagnostic.getMessage());
}

/// Refuses what `yaml::Input` would overflow its stack on, or misname.
static bool checkNode(yaml::Stream &stream, yaml::Node *node, unsigned depth) {
  constexpr unsigned deepest = 16;
  if (!node)
    return false;
  if (depth > deepest || llvm::isa<yaml::AliasNode>(node)) {
    stream.printError(
        node, depth > deepest ? "it is nested too deeply"
                              : "an alias is not allowed; write the value out");
    return false;
  }
  if (auto *items = llvm::dyn_cast<yaml::SequenceNode>(node))
    for (yaml::Node &item : *items)
      if (!checkNode(stream, &item, depth + 1))
        return false;
  if (auto *pairs = llvm::dyn_cast<yaml::MappingNode>(node))
    for (yaml::KeyValueNode &pair : *pairs)
      if (!checkNode(stream, pair.getKey(), depth + 1) ||
          !checkNode(stream, pair.getValue(), depth + 1))
        return false;
  return true;
}

static llvm::Expected<KnownIssues> parseDocuments(StringRef text) {
  std::string complaint;
  llvm::SourceMgr sources;
  sources.setDiagHandler(keepFirstComplaint, &complaint);
  yaml::Stream stream(text, sources);
  for (yaml::Document &document : stream)
    if (!checkNode(stream, document.getRoot(), 0) || !complaint.empty())
      return llvm::createStringError(complaint);

  KnownIssues issues;
  yaml::Input input(text, nullptr, keepFirstComplaint, &complaint);
  do {
    KnownIssueFile file;
    input >> file;
    if (input.error())
      return llvm::createStringError(complaint);
    llvm::append_range(issues, file.issues);
  } while (input.nextDocument());
  return issues;
}

static bool affects(const KnownIssue &issue, StringRef version) {
  return issue.versions.empty() || version == anyVersion ||
         llvm::any_of(issue.versions, [&](const std::string &affected) {
           return version == affected || version.starts_with(affected + ".");
         });
}

Error tilefuzz::parseKnownIssues(StringRef text, StringRef path,
                                 StringRef llvmVersion, StringRef optVersion,
                                 KnownIssues &issues, StringRef llcVersion) {
  llvm::Expected<KnownIssues> parsed = parseDocuments(text);
  if (!parsed)
    return llvm::createStringError("bad known-issue list " + path + ":" +
                                   toString(parsed.takeError()));
  for (KnownIssue &issue : *parsed) {
    if (findKnownIssue(issues, issue.id))
      return llvm::createStringError(path + ": the known issue '" + issue.id +
                                     "' is listed twice");
    if (!issue.reproducer.empty()) {
      llvm::SmallString<128> reproducer(issue.reproducer);
      llvm::sys::path::make_absolute(llvm::sys::path::parent_path(path),
                                     reproducer);
      issue.reproducer = reproducer.str();
    }
    bool isOfBackend = issue.step == backendStep ||
                       llvm::is_contained(issue.criteria.steps, backendStep);
    if (affects(issue, llvmVersion) ||
        affects(issue, isOfBackend ? llcVersion : optVersion))
      issues.push_back(std::move(issue));
  }
  return Error::success();
}

Error tilefuzz::readKnownIssues(StringRef path, StringRef llvmVersion,
                                StringRef optVersion, KnownIssues &issues,
                                StringRef llcVersion) {
  llvm::Expected<std::string> text = readFile(path);
  if (!text)
    return text.takeError();
  return parseKnownIssues(*text, path, llvmVersion, optVersion, issues,
                          llcVersion);
}

static std::string toYaml(const std::string &text) {
  return "\"" + yaml::escape(toOneLine(text)) + "\"";
}

static std::string toYaml(const std::vector<std::string> &texts) {
  std::vector<std::string> items;
  items.reserve(texts.size());
  for (const std::string &text : texts)
    items.push_back(toYaml(text));
  return "[" + llvm::join(items, ", ") + "]";
}

std::string tilefuzz::printKnownIssue(KnownIssue issue) {
  std::string text = "format: 2\nissues:\n  - id: " + issue.id +
                     "\n    reason: " + toYaml(issue.reason) + "\n";
  visitKeys(issue, [&](const std::string &key, const auto &field) {
    if (!field.empty())
      text += "    " + key + ": " + toYaml(field) + "\n";
  });
  text += issue.also.empty() ? "" : "    also:\n";
  for (Criteria &other : issue.also) {
    const char *lead = "      - ";
    visitKeys(other, [&](const std::string &key, const auto &field) {
      if (!field.empty())
        text +=
            std::exchange(lead, "        ") + key + ": " + toYaml(field) + "\n";
    });
  }
  if (issue.criteria.traits)
    text += "    traits: " + toYaml(*issue.criteria.traits) + "\n";
  if (issue.erratic)
    text += "    erratic: true\n";
  if (!issue.workaround.empty())
    text += "    workaround: {backend-flags: " +
            toYaml(issue.workaround.backendFlags) +
            ", skip: " + toYaml(issue.workaround.skip) + "}\n";
  return text;
}
