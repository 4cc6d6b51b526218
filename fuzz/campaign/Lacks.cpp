#include "fuzz/campaign/Lacks.h"

#include "generators/schedule/Targets.h"
#include "oracle/case/Context.h"
#include "oracle/compiler/Cpu.h"
#include "oracle/runner/Emulator.h"

using namespace llvm;
using namespace tilefuzz;

std::vector<std::string>
tilefuzz::findLackedFeatures(const Abilities &abilities) {
  std::vector<std::string> lacked;
  for (const std::string &feature : abilities.lacks)
    if (any_of(generators::getCpuChoices(),
               [&](const generators::CpuChoice &choice) {
                 return hasFeature({.cpu = choice.cpu.str(),
                                    .features = choice.features.str()},
                                   feature);
               }))
      lacked.push_back(feature);
  return lacked;
}

Expected<std::string> tilefuzz::describeLacks(const CampaignOptions &options) {
  const Tools &tools = options.oracle.tools;
  const Overrides &overrides = options.recipe.overrides;
  if (options.recipe.generator.target != Target::Sme || !tools.abilities)
    return "";
  std::string machine = tools.runner.describe().str();
  if (std::optional<std::string> feature = tools.abilities->findLack(
          {.cpu = overrides.cpu.value_or(""),
           .features = overrides.features.value_or("")}))
    return createStringError(machine + " lacks the feature " + *feature +
                             ", which the target has; choose another with "
                             "--cpu or --features");
  // Version 3 never draws a case again.
  if (options.recipe.generator.version == 3 || !options.seedsHash.empty())
    return "";

  std::vector<std::string> lacked;
  if (!overrides.cpu && !overrides.features)
    lacked = findLackedFeatures(*tools.abilities);
  Guest guest(Target::Sme, tools.runner);
  std::unique_ptr<mlir::MLIRContext> context = createContext();
  std::vector<std::string> unusable =
      EmulatorProbe(guest, *context).findUnusable();
  for (const OuterProduct &form : getOuterProducts())
    if (!is_contained(unusable, form.name))
      options.oracle.history->soundProducts.insert(form.name);
  append_range(lacked, unusable);
  if (lacked.empty())
    return "";
  return machine + " lacks, or gets wrong, " + join(lacked, ", ") +
         "; the cases that need those are left out, and others are drawn";
}
