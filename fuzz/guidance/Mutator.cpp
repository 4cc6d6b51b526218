#include "fuzz/guidance/Mutator.h"

#include "generators/core/Table.h"
#include "generators/entry/Generate.h"
#include "generators/mutate/Mutate.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/case/Pipelines.h"
#include "oracle/case/Source.h"
#include "oracle/inputs/DataSets.h"
#include "oracle/support/Wire.h"

using namespace mlir;
using namespace tilefuzz;
using generators::chooseWeighted;

/// A mutant that takes longer is not worth its time.
static constexpr uint64_t mostMutantSteps = 3'000'000;
static constexpr unsigned attemptsPerMutant = 30;
static constexpr unsigned percentAdvanced = 10;
static constexpr unsigned percentGeneratedDonors = 50;

/// Ways to take a program some way through a compilation, other than its own.
static constexpr StringLiteral stockBufferization =
    "one-shot-bufferize{bufferize-function-boundaries "
    "function-boundary-type-conversion=identity-layout-map}";
static Step makeStockScript(StringRef body) {
  return Step::script(
      ("module attributes {transform.with_named_sequence} {\n"
       "  transform.named_sequence @__transform_main(%root: !transform.any_op) "
       "{\n" +
       body + "\n    transform.yield\n  }\n}")
          .str());
}
static Schedule chooseStockSteps(Choices &choices) {
  Step bufferize = Step::passes(stockBufferization.str());
  return choices.pick<Schedule>(
      {{Step::passes("linalg-generalize-named-ops")},
       {Step::passes("linalg-specialize-generic-ops")},
       {Step::passes("canonicalize")},
       {bufferize},
       {bufferize, Step::passes("convert-linalg-to-loops")},
       {bufferize, Step::passes("convert-linalg-to-affine-loops")},
       {makeStockScript(R"(
    %ops = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops = transform.structured.tile_using_for %ops tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op))")},
       {makeStockScript(R"(
    %functions = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %done = transform.structured.vectorize_children_and_apply_patterns %functions : (!transform.any_op) -> !transform.any_op)")}});
}

namespace {
enum class Fitness { Defined, Undefined, TooSlow };
} // namespace

/// What the interpreter lacks is left to the oracle, which may have other ways.
static Fitness assess(const Case &theCase) {
  auto function =
      theCase.program.get().lookupSymbol<func::FuncOp>(theCase.entry);
  if (findUninterpretable(function))
    return Fitness::Defined;
  std::optional<DataSet> first = llvm::expectedToOptional(chooseFirstDataSet(
      function, theCase.inputs, {.maxSteps = mostMutantSteps}));
  using Status = Interpretation::Status;
  if (!first || first->reference.status == Status::OverLimit)
    return Fitness::TooSlow;
  const Interpretation &run = first->reference;
  auto isDefined = [](const std::optional<Array> &array) {
    return !array || !llvm::is_contained(array->undefined, true);
  };
  return run.status == Status::Unsupported ||
                 (run.status == Status::Finished && !run.openChoice &&
                  llvm::all_of(run.outputs.results, isDefined) &&
                  llvm::all_of(run.outputs.arguments, isDefined))
             ? Fitness::Defined
             : Fitness::Undefined;
}

static std::optional<MutantText> tryMutant(const Case &parent, bool filters,
                                           const MutationRequest &request,
                                           Choices &choices) {
  MLIRContext &context = *parent.program.get().getContext();
  auto supplyDonor = [&]() -> std::optional<Case> {
    if (!request.donor.empty() && !choices.chance(percentGeneratedDonors))
      return llvm::expectedToOptional(parseCase(request.donor, context));
    return generateCase(context, choices,
                        {.target = Target::Host, .profile = Profile::Upstream});
  };
  Case mutant = parent.clone();
  // Given data would often miss what the mutation has made possible.
  if (choices.chance(70))
    mutant.inputs.clear();
  MutantText made{"", request.parent.history};
  for (auto left = chooseWeighted<int>(choices, {{6, 1}, {3, 2}, {1, 4}});
       left > 0; --left) {
    Case next = mutant.clone();
    if (std::optional<StringRef> name =
            mutateProgram(next, choices, supplyDonor)) {
      mutant = std::move(next);
      made.history.push_back(name->str());
    }
  }
  if (made.history.size() == request.parent.history.size())
    return std::nullopt;
  made.text = printCase(mutant);
  if (made.text.size() > request.mostBytes || made.text == request.parent.text)
    return std::nullopt;
  // The oracle gets what the text says, which may be less than was built.
  std::optional<Case> readBack =
      llvm::expectedToOptional(parseCase(made.text, context));
  if (!readBack || (filters && assess(*readBack) != Fitness::Defined))
    return std::nullopt;
  return made;
}

/// In the child. A request for no mutants asks for the parent, shrunk.
static std::vector<MutantText> serveRequest(MutationRequest request,
                                            MLIRContext &context) {
  std::optional<Case> parent =
      llvm::expectedToOptional(parseCase(request.parent.text, context));
  if (!parent)
    return {};
  parent->origin = {};
  parent->effort = Effort::Thorough;
  Fitness fitness = request.count == 0 ? Fitness::TooSlow : assess(*parent);
  if (Case small = parent->clone();
      fitness == Fitness::TooSlow && shrinkSizes(small)) {
    *parent = std::move(small);
    parent->inputs.clear();
    request.parent.history.emplace_back("shrink");
    if (request.count == 0)
      return {{printCase(*parent), request.parent.history}};
    fitness = assess(*parent);
  }
  Choices choices = Choices::fromSeed(request.seed, 0);
  std::vector<MutantText> mutants;
  // The oracle has accepted the parent, so it may know of data that we lack.
  bool filters = fitness == Fitness::Defined;
  for (unsigned left = request.count * attemptsPerMutant;
       left > 0 && mutants.size() < request.count; --left)
    if (std::optional<MutantText> mutant =
            tryMutant(*parent, filters, request, choices))
      mutants.push_back(std::move(*mutant));
  return mutants;
}

std::vector<MutantText> Mutator::ask(const MutationRequest &request) {
  constexpr unsigned requestsPerProcess = 200;
  constexpr double mostSeconds = 10;
  if (!process || ++requestCount % requestsPerProcess == 0)
    process = llvm::expectedToOptional(Child::fork([&](const Channel &channel) {
                refuseHugeAllocations();
                UnknownDialectScope unknownDialects(context);
                while (std::optional<std::string> next = channel.receive())
                  channel.send(wire::encode(serveRequest(
                      wire::decode<MutationRequest>(*next), context)));
              })).value_or(nullptr);
  if (!process)
    return {};
  process->discardOutput();
  process->getChannel().send(wire::encode(request));
  if (std::optional<std::string> reply = process->receive(mostSeconds))
    return wire::decode<std::vector<MutantText>>(*reply);
  process.reset();
  return {};
}

/// Runs the first steps of the case's schedule, and leaves it the rest; or runs
/// stock steps, or the schedule's one step, and leaves it the whole.
std::optional<MutantText> Mutator::advance(const MutantText &parent,
                                           Choices &choices) {
  std::optional<Case> start =
      llvm::expectedToOptional(parseCase(parent.text, context));
  if (!start)
    return std::nullopt;
  Schedule steps =
      llvm::expectedToOptional(splitSteps(start->schedule.value_or(Schedule())))
          .value_or(Schedule());
  Case later = start->clone();
  if (steps.empty() || choices.chance(steps.size() == 1 ? 75 : 25)) {
    start->schedule = chooseStockSteps(choices);
  } else if (steps.size() > 1) {
    auto cut = steps.begin() + choices.between(1, steps.size() - 1);
    start->schedule = Schedule(steps.begin(), cut);
    later.schedule = Schedule(cut, steps.end());
  }
  std::string ir =
      oracle.applySchedule(*start, oracle.getOptions().timeout).scheduledIr;
  if (errorToBool(parseModule(ir, context, "mutant").moveInto(later.program)) ||
      !later.program->lookupSymbol<func::FuncOp>(later.entry))
    return std::nullopt;
  later.inputs.clear();
  later.origin = {};
  later.effort = Effort::Thorough;
  MutantText advanced{printCase(later), parent.history};
  advanced.history.push_back("after " +
                             getStepName(start->schedule->back()).str());
  return advanced;
}

std::vector<MutantText> Mutator::mutate(MutationRequest request) {
  UnknownDialectScope unknownDialects(context);
  Choices choices = Choices::fromSeed(request.seed, 1);
  if (choices.chance(percentAdvanced))
    if (std::optional<MutantText> advanced = advance(request.parent, choices);
        advanced && advanced->text.size() < request.mostBytes)
      request.parent = std::move(*advanced);
  return ask(request);
}

std::optional<std::string> Mutator::shrink(const std::string &text) {
  std::vector<MutantText> shrunk = ask({.parent = {text}, .count = 0});
  return shrunk.empty() ? std::nullopt : std::optional(shrunk.front().text);
}
