#include "oracle/case/Pipelines.h"

#include "oracle/data/Limits.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace tilefuzz;

Expected<SmallVector<StringRef>> tilefuzz::splitAtCommas(StringRef text) {
  SmallVector<StringRef> parts;
  std::string closers;
  size_t start = 0;
  for (auto [index, character] : enumerate(text)) {
    bool quoted = !closers.empty() && StringRef("'\"").contains(closers.back());
    if (!closers.empty() && character == closers.back()) {
      closers.pop_back();
    } else if (quoted) {
      continue;
    } else if (size_t kind = StringRef("({'\"").find(character);
               kind != StringRef::npos) {
      closers += ")}'\""[kind];
    } else if (character == ')' || character == '}') {
      return createStringError("unexpected '%c'", character);
    } else if (character == ',' && closers.empty()) {
      parts.push_back(text.slice(start, index).trim());
      start = index + 1;
    }
    if (closers.size() > limits::nestingDepth)
      return createStringError("it is nested too deeply");
  }
  if (!closers.empty())
    return createStringError("a '%c' is missing", closers.back());
  parts.push_back(text.substr(start).trim());
  return parts;
}

/// The op and the inner text of `op(inner)`.
static std::optional<std::pair<StringRef, StringRef>> unnest(StringRef text) {
  size_t bracket = text.find_first_of("({");
  if (bracket == StringRef::npos || text[bracket] != '(' ||
      !text.ends_with(")"))
    return std::nullopt;
  return {{text.take_front(bracket).trim(),
           text.drop_front(bracket + 1).drop_back().trim()}};
}

static Expected<Schedule> splitPasses(StringRef text) {
  Schedule steps;
  if (text.trim().empty())
    return steps;
  Expected<SmallVector<StringRef>> parts = splitAtCommas(text);
  if (!parts)
    return parts.takeError();
  for (StringRef part : *parts) {
    if (part.empty())
      return createStringError("a pass is missing next to a comma");
    auto nested = unnest(part);
    if (!nested) {
      steps.push_back(Step::passes(part.str()));
      continue;
    }
    Expected<Schedule> inner = splitPasses(nested->second);
    if (!inner)
      return inner.takeError();
    for (const Step &step : *inner)
      steps.push_back(
          Step::passes(nested->first.str() + "(" + step.text + ")"));
  }
  return steps;
}

static Expected<Schedule> splitOrExplain(StringRef text, StringRef whole) {
  Expected<Schedule> steps = splitPasses(text);
  if (!steps)
    return createStringError("cannot parse the pipeline '" +
                             whole.take_front(200) +
                             "': " + toString(steps.takeError()));
  return steps;
}

Expected<Schedule> tilefuzz::parsePipeline(StringRef pipeline) {
  Expected<Schedule> steps = splitOrExplain(pipeline, pipeline);
  if (steps)
    for (Step &step : *steps)
      if (auto nested = unnest(step.text);
          nested && nested->first == "builtin.module")
        step.text = nested->second.str();
  return steps;
}

Expected<Schedule> tilefuzz::splitSteps(const Schedule &schedule) {
  Schedule steps;
  for (const Step &step : schedule) {
    Expected<Schedule> single = step.kind == Step::Kind::Script
                                    ? Schedule{step}
                                    : splitOrExplain(step.text, step.text);
    if (!single)
      return single.takeError();
    append_range(steps, *single);
  }
  return steps;
}

static StringRef getInnermost(StringRef text) {
  while (auto nested = unnest(text))
    text = nested->second;
  return text;
}

StringRef tilefuzz::getStepName(const Step &step) {
  if (step.kind == Step::Kind::Script)
    return "transform-interpreter";
  return getInnermost(step.text).split('{').first.trim();
}

StringRef tilefuzz::getStepOptions(const Step &step) {
  if (step.kind == Step::Kind::Script)
    return "";
  return getInnermost(step.text).split('{').second.rsplit('}').first;
}

bool tilefuzz::isOwnPass(const Step &step) {
  return getStepName(step).starts_with("tilefuzz-");
}

static std::string printPasses(const mlir::OpPassManager &passes) {
  std::string text;
  raw_string_ostream stream(text);
  passes.printAsTextualPipeline(stream);
  return text;
}

static void dropDefaultOptions(Step &step) {
  std::string options = ("{" + getStepOptions(step) + "}").str();
  mlir::OpPassManager bare;
  if (size_t at = step.text.find(options);
      at != std::string::npos &&
      succeeded(mlir::parsePassPipeline(getStepName(step), bare, nulls())) &&
      StringRef(printPasses(bare)).contains(options))
    step.text.erase(at, options.size());
}

std::optional<Step> tilefuzz::expandTestPipeline(const Step &step) {
  const auto *info = mlir::PassPipelineInfo::lookup(getStepName(step));
  mlir::OpPassManager passes(mlir::ModuleOp::getOperationName(),
                             mlir::OpPassManager::Nesting::Implicit);
  if (!info || !step.text.starts_with("test-") ||
      failed(info->addToPipeline(passes, getStepOptions(step),
                                 [](const Twine &) { return failure(); })))
    return std::nullopt;
  std::optional<Schedule> steps =
      expectedToOptional(parsePipeline(printPasses(passes)));
  if (!steps)
    return std::nullopt;
  for_each(*steps, dropDefaultOptions);
  return Step::passes(join(map_range(*steps, std::mem_fn(&Step::text)), ","));
}

namespace {

struct PassAccess : mlir::Pass {
  /// MLIR has no public way to ask which ops a pass on an interface accepts.
  static bool canRunOn(const mlir::Pass &pass,
                       mlir::RegisteredOperationName op) {
    bool (mlir::Pass::*query)(mlir::RegisteredOperationName) const =
        &PassAccess::canScheduleOn;
    return (pass.*query)(op);
  }
};

} // namespace

Expected<Step> tilefuzz::nestPass(const Step &step,
                                  mlir::MLIRContext &context) {
  if (std::optional<Step> expanded = expandTestPipeline(step))
    return *expanded;
  mlir::OpPassManager passes;
  std::string complaint;
  raw_string_ostream stream(complaint);
  if (failed(mlir::parsePassPipeline(step.text, passes, stream))) {
    // Drop the line and the caret that follow the parser's message.
    StringRef message = StringRef(complaint).split('\n').first;
    if (message.contains("error: "))
      message = message.split("error: ").second;
    return createStringError("cannot use '" + step.text + "': " + message);
  }
  auto module = *mlir::RegisteredOperationName::lookup(
      mlir::ModuleOp::getOperationName(), &context);
  for (const mlir::Pass &pass : passes.getPasses())
    if (!unnest(step.text) && !PassAccess::canRunOn(pass, module))
      return Step::passes(pass.getOpName().value_or("func.func").str() + "(" +
                          step.text + ")");
  return step;
}
