#include "oracle/import/RunSchedule.h"

#include "oracle/case/Nesting.h"
#include "oracle/case/Pipelines.h"
#include "oracle/import/FileParts.h"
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
  static constexpr StringLiteral names =
      "allow-unregistered-dialect color debug debug-only dump-pass-pipeline "
      "elide-resource-data-from-bytecode emit-bytecode emit-bytecode-producer "
      "emit-bytecode-version irdl-file load-dialect-plugin load-pass-plugin "
      "log-actions-to log-mlir-actions-filter no-implicit-module "
      "output-split-marker remark-format remark-policy remarks-filter "
      "remarks-filter-analyse remarks-filter-failed remarks-filter-missed "
      "remarks-filter-passed remarks-output-file stats verify-diagnostics "
      "verify-each verify-roundtrip";
  return flag.empty() || flag.starts_with("mlir-") ||
         llvm::is_contained(llvm::split(names, ' '), flag);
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

  RunSchedule schedule;

private:
  void addElement(StringRef element);
  void addPasses(StringRef text);
};
} // namespace

static bool isRegistered(StringRef name) {
  return PassInfo::lookup(name) || PassPipelineInfo::lookup(name);
}

void ScheduleReader::addPasses(StringRef text) {
  std::optional<Schedule> passes =
      llvm::expectedToOptional(parsePipeline(text));
  if (!passes)
    schedule.problem =
        ("has a pipeline that is not valid, '" + text + "'").str();
  if (text.contains(interpreterPass))
    schedule.problem = "runs the transform interpreter in a nested pipeline";
  for (Step &pass : passes.value_or(Schedule())) {
    OpPassManager manager(ModuleOp::getOperationName());
    if (std::optional<Step> expanded = expandTestPipeline(pass))
      pass = *expanded;
    else if (!isRegistered(getStepName(pass)))
      schedule.foreignPasses.push_back(getStepName(pass).str());
    else if (failed(parsePassPipeline(pass.text, manager, llvm::nulls())))
      schedule.foreignPasses.push_back(pass.text);
    if (schedule.steps.empty() || schedule.steps.back().isScript())
      schedule.steps.push_back(pass);
    else
      schedule.steps.back().text += "," + pass.text;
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
  if (rest.contains("debug-bind"))
    schedule.problem =
        "gives the transform interpreter further arguments by a debug option";
  StringRef tag = findOption(rest, "debug-payload-root-tag");
  if (tag != schedule.payloadTag &&
      llvm::any_of(schedule.steps, std::mem_fn(&Step::isScript)))
    schedule.problem = "starts its scripts from different ops";
  schedule.payloadTag = tag;
  StringRef entry = findOption(rest, "entry-point");
  schedule.steps.push_back(
      Step::script(entry.empty() ? mainSequence.str() : entry.str()));
}

void ScheduleReader::addPipeline(StringRef pipeline) {
  if (std::optional<Excess> excess = findExcess(pipeline)) {
    schedule.problem = "has a pipeline in which " + excess->message;
    return;
  }
  auto elements = llvm::expectedToOptional(splitAtCommas(pipeline));
  if (!elements) {
    schedule.problem =
        ("has a pipeline that is not valid, '" + pipeline + "'").str();
    return;
  }
  for (StringRef element : *elements)
    addElement(element);
}

void ScheduleReader::addFlag(StringRef name, StringRef options) {
  const PassInfo *pass = PassInfo::lookup(name);
  if (name == "split-input-file") {
    schedule.splitMarker =
        options.empty() ? defaultSplitMarker.str() : options.str();
    return;
  }
  if (!isRegistered(name) && isDriverFlag(name))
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

/// A whole pipeline may name its top op `any`.
static StringRef dropAnyAnchor(StringRef pipeline) {
  StringRef inner = pipeline.trim();
  return inner.consume_front("any(") && inner.consume_back(")") ? inner
                                                                : pipeline;
}

RunSchedule tilefuzz::readRunSchedule(ArrayRef<std::string> arguments) {
  ScheduleReader reader;
  for (auto [index, argument] : llvm::enumerate(arguments)) {
    if (!argument.starts_with('-'))
      continue;
    auto [name, value] = StringRef(argument).ltrim('-').split('=');
    if (name != "pass-pipeline" && name != "p")
      reader.addFlag(name, value.trim());
    else if (!value.empty() || index + 1 == arguments.size())
      reader.addPipeline(dropAnyAnchor(value));
    else
      reader.addPipeline(dropAnyAnchor(arguments[index + 1]));
  }
  return std::move(reader.schedule);
}
