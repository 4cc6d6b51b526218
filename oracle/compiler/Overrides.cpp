#include "oracle/compiler/Overrides.h"

#include "oracle/case/Pipelines.h"
#include "oracle/compiler/FullPipeline.h"

#include <set>

using namespace llvm;
using namespace tilefuzz;

void tilefuzz::completeSettings(CaseSettings &settings,
                                mlir::ModuleOp program) {
  MachineSettings &machine = settings.machine;
  if (!settings.schedule)
    settings.schedule = buildFullPipeline(
        program, FullPipelineOptions::getDefault(machine.target));
  if (machine.target == Target::Host)
    machine.lengths.clear();
  else if (machine.lengths.empty())
    machine.lengths = {
        {128, 128}, {256, 128}, {512, 512}, {1024, 256}, {2048, 2048}};
}

/// The order of the full pipeline's passes; 0 for any other.
static size_t getRank(StringRef pass) {
  if (pass == "one-shot-bufferize")
    return 3;
  if (pass == lowerToSmePass)
    return 2 * pipelinePasses.size() + 2;
  const auto *found = find(pipelinePasses, pass);
  return found == pipelinePasses.end()
             ? 0
             : 2 * (found - pipelinePasses.begin()) + 2;
}

static Step fillInOptions(Step step, StringRef options) {
  size_t at = step.text.find(optionsPlaceholder);
  if (step.kind == Step::Kind::Passes && at != std::string::npos)
    step.text.replace(at, optionsPlaceholder.size(),
                      options.empty() ? "" : "{" + options.str() + "}");
  return step;
}

/// What stands at the place of `pass`. `own` is the case's step, if it has one.
static Schedule fillPlace(StringRef pass, const std::optional<Step> &own,
                          ArrayRef<Splice> splices) {
  Schedule replacements;
  Schedule insertions;
  bool replaced = false;
  for (const Splice &splice : splices) {
    if (splice.pass != pass)
      continue;
    replaced |= splice.replaces;
    for (const Step &step : splice.steps)
      (splice.replaces ? replacements : insertions)
          .push_back(fillInOptions(step, own ? getStepOptions(*own) : ""));
  }
  if (!replaced && own)
    replacements.push_back(*own);
  // The lowering follows a schedule unasked, so what follows it must name it.
  else if (!replaced && pass == lowerToSmePass && !insertions.empty())
    replacements.push_back(Step::passes(lowerToSmePass.str()));
  append_range(replacements, insertions);
  return replacements;
}

static Schedule applySplices(const Schedule &schedule,
                             ArrayRef<Splice> splices) {
  SmallVector<StringRef> places(pipelinePasses.begin(), pipelinePasses.end());
  places.push_back(lowerToSmePass);
  ArrayRef<StringRef> ahead = places;
  Schedule spliced;
  auto fillNext = [&](const std::optional<Step> &own) {
    append_range(spliced, fillPlace(ahead.consume_front(), own, splices));
  };
  for (const Step &step :
       expectedToOptional(splitSteps(schedule)).value_or(schedule)) {
    StringRef name = getStepName(step);
    while (!ahead.empty() && getRank(ahead.front()) < getRank(name))
      fillNext(std::nullopt);
    if (!ahead.empty() && ahead.front() == name)
      fillNext(step);
    else
      spliced.push_back(step);
  }
  while (!ahead.empty())
    fillNext(std::nullopt);
  return spliced;
}

static std::vector<Lengths> chooseLengths(ArrayRef<Lengths> own,
                                          ArrayRef<unsigned> svls,
                                          ArrayRef<unsigned> vls) {
  std::set<unsigned> streaming(svls.begin(), svls.end());
  if (svls.empty())
    for (Lengths lengths : own)
      streaming.insert(lengths.svl);
  std::set<Lengths> chosen;
  for (unsigned svl : streaming) {
    size_t before = chosen.size();
    for (unsigned vl : vls)
      chosen.insert({svl, vl});
    for (Lengths lengths : own)
      if (vls.empty() && lengths.svl == svl)
        chosen.insert(lengths);
    if (chosen.size() == before)
      chosen.insert({svl, svl});
  }
  return {chosen.begin(), chosen.end()};
}

void Overrides::applyTo(Case &theCase) const {
  MachineSettings &machine = theCase.machine;
  if (cpu || features || target.value_or(machine.target) != machine.target) {
    machine.cpu = cpu.value_or("");
    machine.features = features.value_or("");
  }
  machine.llvmPasses = llvmPasses.value_or(machine.llvmPasses);
  machine.target = target.value_or(machine.target);
  machine.optLevel = optLevel.value_or(machine.optLevel);
  if (schedule)
    theCase.schedule = schedule;
  completeCase(theCase);
  if (!splices.empty())
    theCase.schedule = applySplices(*theCase.schedule, splices);
  if (machine.target == Target::Sme && !(svl.empty() && vl.empty()))
    machine.lengths = chooseLengths(machine.lengths, svl, vl);
  if (rtol)
    theCase.rtol = rtol;
  if (atol)
    theCase.atol = atol;
}

bool Overrides::isUsersStep(StringRef text) const {
  auto matches = [&](const Step &step) {
    StringRef beforeOptions =
        StringRef(step.text).split(optionsPlaceholder).first;
    return beforeOptions.size() == step.text.size()
               ? text == step.text
               : text.starts_with(beforeOptions);
  };
  return (schedule && any_of(*schedule, matches)) ||
         any_of(splices, [&](const Splice &splice) {
           return any_of(splice.steps, matches);
         });
}
