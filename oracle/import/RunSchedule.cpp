#include "oracle/import/RunSchedule.h"

#include "oracle/case/Nesting.h"
#include "oracle/case/Pipelines.h"
#include "oracle/case/Source.h"
#include "oracle/import/Scripts.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

using namespace mlir;
using namespace tilefuzz;

constexpr StringLiteral interpreterPass = "transform-interpreter";
constexpr StringLiteral libraryPass = "transform-preload-library";
/// A case's program holds no script for this to erase.
constexpr StringLiteral erasePass = "test-transform-dialect-erase-schedule";

/// Whether `flag` steers the tool, not what it does to the IR.
static bool isDriverFlag(StringRef flag) {
  static constexpr std::array prefixes{"allow-unregistered-dialect",
                                       "color",
                                       "debug",
                                       "disable-",
                                       "dump-",
                                       "elide-",
                                       "emit-bytecode",
                                       "irdl-file",
                                       "load-dialect-plugin",
                                       "load-pass-plugin",
                                       "log-",
                                       "mlir-",
                                       "no-implicit-module",
                                       "output-split-marker",
                                       "remark",
                                       "split-input-file",
                                       "stats",
                                       "verify-"};
  return flag.empty() || flag == "o" ||
         llvm::any_of(prefixes,
                      [&](StringRef start) { return flag.starts_with(start); });
}

static StringRef findOption(StringRef options, StringRef name) {
  return options.split((name + "=").str()).second.take_until([](char c) {
    return c == ' ' || c == '}';
  });
}

/// The op that `mlir-opt` nests a pass under when it is given as a flag, if
/// that is not the module.
static std::optional<std::string> findAnchor(const PassInfo &info,
                                             StringRef options) {
  OpPassManager manager;
  if (failed(info.addToPipeline(manager, options,
                                [](const Twine &) { return failure(); })))
    return std::nullopt;
  std::optional<StringRef> anchor = manager.begin()->getOpName();
  if (!anchor || anchor == ModuleOp::getOperationName())
    return std::nullopt;
  return anchor->str();
}

namespace {
class ScheduleReader {
public:
  void addFlag(StringRef name, StringRef options);
  void addPipeline(StringRef pipeline);
  llvm::Expected<RunSchedule> finish();

private:
  void addElement(StringRef element);
  void addPasses(StringRef text);

  RunSchedule schedule;
  std::vector<std::string> unregistered;
  std::string problem;
};
} // namespace

void ScheduleReader::addPasses(StringRef text) {
  std::string errors;
  llvm::raw_string_ostream errorStream(errors);
  OpPassManager manager(ModuleOp::getOperationName());
  if (text.contains(interpreterPass)) {
    problem = "runs the transform interpreter in a nested pipeline";
  } else if (failed(parsePassPipeline(text, manager, errorStream))) {
    auto [before, after] = StringRef(errors).split("' does not refer to a reg");
    if (after.empty())
      problem = ("has a pipeline that is not valid, '" + text + "'").str();
    else
      unregistered.push_back(before.rsplit('\'').second.str());
  } else if (schedule.steps.empty() ||
             schedule.steps.back().kind != Step::Kind::Passes) {
    schedule.steps.push_back(Step::passes(text.str()));
  } else {
    schedule.steps.back().text += ("," + text).str();
  }
}

void ScheduleReader::addElement(StringRef element) {
  StringRef name =
      element.take_until([](char c) { return c == '{' || c == '('; }).trim();
  StringRef rest = element.drop_front(name.size()).trim();
  if (name.empty() || name == erasePass)
    return;
  // Cases have no nested modules: each function is lifted out of its own.
  if (name == ModuleOp::getOperationName() && rest.consume_front("(") &&
      rest.consume_back(")"))
    return addPipeline(rest);
  if (name == libraryPass) {
    for (StringRef path :
         llvm::split(findOption(rest, "transform-library-paths"), ','))
      schedule.libraries.push_back(path.str());
    return;
  }
  if (name != interpreterPass)
    return addPasses(element);
  if (rest.contains("debug-"))
    problem = "gives the transform interpreter its payload by a debug option";
  StringRef entry = findOption(rest, "entry-point");
  schedule.steps.push_back(
      Step::script(entry.empty() ? mainSequence.str() : entry.str()));
}

void ScheduleReader::addPipeline(StringRef pipeline) {
  if (std::optional<Excess> excess = findExcess(pipeline)) {
    problem = "has a pipeline in which " + excess->message;
    return;
  }
  auto elements = llvm::expectedToOptional(splitAtCommas(pipeline));
  if (!elements) {
    problem = ("has a pipeline that is not valid, '" + pipeline + "'").str();
    return;
  }
  for (StringRef element : *elements)
    addElement(element);
}

void ScheduleReader::addFlag(StringRef name, StringRef options) {
  const PassInfo *pass = PassInfo::lookup(name);
  if (!pass && !PassPipelineInfo::lookup(name) && isDriverFlag(name))
    return;
  if (options.starts_with("{") && options.ends_with("}"))
    options = options.drop_front().drop_back();
  std::string element = name.str();
  if (!options.empty())
    element += ("{" + options + "}").str();
  if (auto anchor = pass ? findAnchor(*pass, options) : std::nullopt)
    element = *anchor + "(" + element + ")";
  addPipeline(element);
}

llvm::Expected<RunSchedule> ScheduleReader::finish() {
  if (!unregistered.empty())
    return formatError("names passes that are not registered ({0})",
                       llvm::join(unregistered, ", "));
  if (!problem.empty())
    return llvm::createStringError(problem);
  return schedule;
}

llvm::Expected<RunSchedule>
tilefuzz::readRunSchedule(ArrayRef<std::string> arguments) {
  ScheduleReader reader;
  for (auto [index, argument] : llvm::enumerate(arguments)) {
    if (!argument.starts_with('-'))
      continue;
    auto [name, value] = StringRef(argument).ltrim('-').split('=');
    if (name != "pass-pipeline" && name != "p")
      reader.addFlag(name, value.trim());
    else if (!value.empty() || index + 1 == arguments.size())
      reader.addPipeline(value);
    else
      reader.addPipeline(arguments[index + 1]);
  }
  return reader.finish();
}
