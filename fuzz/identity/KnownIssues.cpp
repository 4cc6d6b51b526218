#include "fuzz/identity/KnownIssues.h"

#include "oracle/case/Pipelines.h"
#include "oracle/support/Files.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/YAMLTraits.h"

using namespace llvm;
using namespace tilefuzz;

namespace {

struct KnownIssueFile {
  unsigned format = 1;
  KnownIssues issues;
};

} // namespace

LLVM_YAML_IS_SEQUENCE_VECTOR(KnownIssue)

namespace llvm::yaml {

template <>
struct MappingTraits<Workaround> {
  static void mapping(IO &io, Workaround &workaround) {
    io.mapOptional("backend-flags", workaround.backendFlags);
    io.mapOptional("skip", workaround.skip);
  }
};

template <>
struct MappingTraits<KnownIssue> {
  static void mapping(IO &io, KnownIssue &issue) {
    io.mapRequired("id", issue.id);
    io.mapOptional("link", issue.link);
    io.mapRequired("reason", issue.reason);
    io.mapOptional("versions", issue.versions);
    io.mapOptional("step", issue.step);
    io.mapOptional("pattern", issue.pattern);
    io.mapOptional("signatures", issue.signatures);
    std::string signature;
    io.mapOptional("signature", signature);
    if (!signature.empty())
      issue.signatures.push_back(signature);
    io.mapOptional("workaround", issue.workaround);
  }

  static std::string validate(IO &, KnownIssue &issue) {
    // An id goes into replay tokens and folder names.
    if (issue.id.empty() || !all_of(issue.id, [](char character) {
          return isAlnum(character) || character == '-' || character == '_';
        }))
      return "an id is made of letters, digits, '-' and '_'";
    if (issue.signatures.empty() && issue.workaround.empty())
      return "an issue needs a workaround or a signature to prove it by";
    if (issue.signatures.empty() && issue.step.empty())
      return "an issue without a signature needs the step that it is blamed on";
    if (issue.signatures.empty() && issue.pattern.empty() &&
        is_contained(issue.workaround.skip, issue.step))
      return "skipping a step cures all its defects, so this issue also needs "
             "a signature or a pattern";
    return "";
  }
};

template <>
struct MappingTraits<KnownIssueFile> {
  static void mapping(IO &io, KnownIssueFile &file) {
    io.mapOptional("format", file.format);
    if (file.format != 1)
      io.setError("this tilefuzz reads only format 1");
    io.mapOptional("issues", file.issues);
  }
};

} // namespace llvm::yaml

bool KnownIssue::admits(const Judgement &finding) const {
  std::string bucket = finding.getBucket();
  return finding.blame && (step.empty() || step == finding.blame->step) &&
         (pattern.empty() || pattern == finding.blame->pattern) &&
         (signatures.empty() || any_of(signatures, [&](StringRef signature) {
            return signature == bucket || signature.starts_with(bucket + " | ");
          }));
}

bool KnownIssue::isProvenBy(StringRef signature) const {
  return workaround.empty() && is_contained(signatures, signature);
}

bool KnownIssue::workAround(Case &theCase) const {
  bool changed = false;
  std::vector<std::string> &flags = theCase.machine.backendFlags;
  for (const std::string &flag : workaround.backendFlags) {
    if (!is_contained(flags, flag)) {
      flags.push_back(flag);
      changed = true;
    }
  }
  std::optional<Schedule> steps =
      expectedToOptional(splitSteps(theCase.schedule.value_or(Schedule{})));
  if (steps && std::erase_if(*steps, [&](const Step &each) {
        return is_contained(workaround.skip, getStepName(each));
      })) {
    theCase.schedule = std::move(steps);
    changed = true;
  }
  if (changed)
    theCase.origin.workarounds.push_back(id);
  return changed;
}

static bool affects(const KnownIssue &issue, StringRef version) {
  return issue.versions.empty() ||
         any_of(issue.versions, [&](const std::string &affected) {
           return version == affected || version.starts_with(affected + ".");
         });
}

Error tilefuzz::readKnownIssues(StringRef path, StringRef llvmVersion,
                                StringRef optVersion, KnownIssues &issues) {
  Expected<std::string> text = readFile(path);
  if (!text)
    return text.takeError();
  std::string complaint;
  yaml::Input input(
      *text, nullptr,
      [](const SMDiagnostic &diagnostic, void *context) {
        auto &first = *static_cast<std::string *>(context);
        if (first.empty())
          first = formatv("{0}: {1}", diagnostic.getLineNo(),
                          diagnostic.getMessage());
      },
      &complaint);
  KnownIssueFile file;
  input >> file;
  if (input.error())
    return createStringError("bad known-issue list " + path + ":" + complaint);

  for (KnownIssue &issue : file.issues) {
    if (findKnownIssue(issues, issue.id))
      return createStringError(path + ": the known issue '" + issue.id +
                               "' is listed twice");
    issue.reason = StringRef(issue.reason).trim().str();
    if (affects(issue, llvmVersion) ||
        (issue.step != backendStep && affects(issue, optVersion)))
      issues.push_back(std::move(issue));
  }
  return Error::success();
}

const KnownIssue *tilefuzz::findKnownIssue(const KnownIssues &issues,
                                           StringRef id) {
  auto found =
      find_if(issues, [&](const KnownIssue &issue) { return issue.id == id; });
  return found == issues.end() ? nullptr : &*found;
}
