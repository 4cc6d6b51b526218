// Reducers of the schedule: its steps, their options, and transform scripts.

#include "fuzz/reduce/Reducers.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/case/Context.h"
#include "oracle/case/Pipelines.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;
using namespace tilefuzz;

void reducers::dropSteps(Candidate &candidate) {
  Schedule &steps = *candidate.schedule;
  // The plain lowering may run the blamed pass too, but a reader should see it.
  auto blamed = llvm::find_if(steps, [&](const Step &step) {
    return candidate.finding.blame &&
           getStepName(step) == candidate.finding.blame->step;
  });
  std::string needed = blamed == steps.end() ? "" : getStepName(*blamed).str();
  candidate.offerRuns(steps.size(), [&steps, needed](size_t begin, size_t end) {
    auto isNeeded = [&](const Step &step) {
      return getStepName(step) == needed;
    };
    bool keeps = llvm::count_if(steps, isNeeded) == 1;
    steps.erase(std::remove_if(steps.begin() + begin, steps.begin() + end,
                               [&](const Step &step) {
                                 return !keeps || !isNeeded(step);
                               }),
                steps.begin() + end);
  });
}

/// Splits at the spaces outside brackets and quotes.
static SmallVector<StringRef> splitOptions(StringRef text) {
  SmallVector<StringRef> options;
  int depth = 0;
  bool quoted = false;
  size_t start = 0;
  for (auto [index, character] : llvm::enumerate(text)) {
    quoted ^= character == '"' || character == '\'';
    if (quoted)
      continue;
    depth += StringRef("({").contains(character);
    depth -= StringRef(")}").contains(character);
    if (depth == 0 && character == ' ')
      options.push_back(text.slice(std::exchange(start, index + 1), index));
  }
  options.push_back(text.substr(start));
  llvm::erase(options, "");
  return options;
}

/// `part` lies in the text of `step`.
static void offerText(Candidate &candidate, Step &step, StringRef part,
                      const std::string &replacement) {
  size_t at = part.data() - step.text.data();
  candidate.offer([&step, at, length = part.size(), replacement] {
    step.text.replace(at, length, replacement);
  });
}

/// The plain lowering refuses a function that is bufferized only inside, so the
/// case could not pass once its defect is fixed.
static bool mustStay(StringRef option) {
  return option.starts_with("bufferize-function-boundaries");
}

void reducers::dropOptions(Candidate &candidate) {
  for (Step &step : *candidate.schedule) {
    StringRef all = getStepOptions(step);
    SmallVector<StringRef> options = splitOptions(all);
    if (options.empty())
      continue;
    if (llvm::none_of(options, mustStay))
      offerText(candidate, step, {all.data() - 1, all.size() + 2}, "");
    for (size_t index = 0; options.size() > 1 && index < options.size();
         ++index) {
      if (mustStay(options[index]))
        continue;
      SmallVector<StringRef> rest = options;
      rest.erase(rest.begin() + index);
      offerText(candidate, step, all, llvm::join(rest, " "));
    }
  }
}

namespace {

/// A parsed script step. Its copies share the ops.
class Script {
public:
  Script(Candidate &candidate, Step &step)
      : candidate(&candidate), step(&step) {
    if (step.kind != Step::Kind::Script)
      return;
    MLIRContext *context = candidate.program->getContext();
    ErrorCollector ignored(*context);
    module = std::make_shared<OwningOpRef<ModuleOp>>(
        parseSourceString<ModuleOp>(step.text, context));
  }

  /// The last comes first. Empty if the step is no script that can be parsed.
  std::vector<Operation *> getOps() const {
    std::vector<Operation *> ops;
    if (module && *module)
      module->get().getBody()->walk([&](Operation *op) {
        if (!op->hasTrait<OpTrait::IsTerminator>())
          ops.push_back(op);
      });
    std::ranges::reverse(ops);
    return ops;
  }

  void offer(const std::function<void()> &edit) const;

private:
  Candidate *candidate;
  Step *step;
  std::shared_ptr<OwningOpRef<ModuleOp>> module;
};

} // namespace

void Script::offer(const std::function<void()> &edit) const {
  candidate->offer([*this, edit] {
    edit();
    ErrorCollector ignored(*candidate->program->getContext());
    if (succeeded(verify(module->get())))
      *step = makeScriptStep(module->get());
  });
}

/// Vector sizes are a promise that the tiles are no larger. A script that loses
/// a tiling breaks it, and is then wrong by its own fault.
static bool isPromisedTiling(Operation *op) {
  if (!op->getName().stripDialect().starts_with("structured.tile") &&
      !op->getName().stripDialect().starts_with("structured.fuse"))
    return false;
  for (Operation *later = op; later; later = later->getNextNode())
    if (auto sizes =
            later->getAttrOfType<DenseI64ArrayAttr>("static_vector_sizes");
        sizes && !sizes.empty())
      return true;
  return false;
}

static void eraseWithUsers(Operation *op) {
  while (!op->use_empty())
    eraseWithUsers(*op->user_begin());
  op->erase();
}

static void offerRemoval(const Script &script, Operation *op) {
  if (isa<ModuleOp>(op) || isPromisedTiling(op))
    return;
  if (auto symbol = dyn_cast<SymbolOpInterface>(op);
      symbol && symbol.getName() == "__transform_main")
    return;
  script.offer([op] { eraseWithUsers(op); });
  if (op->getNumOperands() == 0 || op->use_empty())
    return;
  script.offer([op] {
    op->getResult(0).replaceAllUsesWith(op->getOperand(0));
    eraseWithUsers(op);
  });
}

void reducers::dropScriptOps(Candidate &candidate) {
  for (Step &step : *candidate.schedule) {
    Script script(candidate, step);
    for (Operation *op : script.getOps())
      offerRemoval(script, op);
  }
}

static void offerOptionSizes(Candidate &candidate, Step &step) {
  for (StringRef option : splitOptions(getStepOptions(step))) {
    auto [name, list] = option.split('=');
    if (!name.contains("tile") && !name.contains("factor"))
      continue;
    if (size_t comma = list.rfind(','); comma != StringRef::npos)
      offerText(candidate, step, list.substr(comma), "");
    for (StringRef word : llvm::split(list, ','))
      if (int64_t size = 0; !word.getAsInteger(10, size))
        for (int64_t smaller : getSmallerNumbers(size, 0))
          offerText(candidate, step, word, std::to_string(smaller));
  }
}

void reducers::shrinkTileSizes(Candidate &candidate) {
  for (Step &step : *candidate.schedule) {
    offerOptionSizes(candidate, step);
    Script script(candidate, step);
    for (Operation *op : script.getOps())
      for (StringRef name : {"static_sizes", "static_tile_sizes", "tile_sizes"})
        for (const auto &edit : getSmallerArrays(op, name, 1))
          script.offer(edit);
  }
}
