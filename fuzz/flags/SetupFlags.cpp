#include "fuzz/flags/SetupFlags.h"

#include "fuzz/identity/Released.h"
#include "fuzz/results/EarlierFindings.h"
#include "oracle/case/Context.h"
#include "oracle/case/Pipelines.h"
#include "oracle/case/Source.h"
#include "oracle/compiler/FullPipeline.h"
#include "oracle/import/UserFile.h"
#include "oracle/support/Installation.h"
#include "oracle/support/Interrupts.h"
#include "oracle/support/PluginCounters.h"

#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Threading.h"

#include <cmath>

using namespace llvm;
using namespace tilefuzz;
using cl::desc;
using cl::value_desc;

SetupFlags::SetupFlags(CommandLine &line)
    : pipeline("pipeline", line.sub(), value_desc("PASSES"),
               desc("Apply these passes in place of the case's schedule")),
      schedule(
          "schedule", line.sub(), value_desc("FILE"),
          desc("Apply this transform script in place of the case's schedule")),
      insertAfter("insert-after", line.sub(), value_desc("PASS=PASSES"),
                  desc("Run PASSES after PASS of the full pipeline")),
      replace("replace", line.sub(), value_desc("PASS=PASSES"),
              desc("Run PASSES in place of PASS of the full pipeline")),
      lowering("lowering", line.sub(), value_desc("PASSES"),
               desc("Lower with these passes; the plain lowering only finishes "
                    "what they leave")),
      passPlugins("load-pass-plugin", line.sub(), value_desc("FILE"),
                  desc("Load passes from this plugin")),
      dialectPlugins("load-dialect-plugin", line.sub(), value_desc("FILE"),
                     desc("Load dialects from this plugin")),
      compiler(line),
      referencePipeline("reference-pipeline", line.sub(), value_desc("PASSES"),
                        desc("Trusted passes that bring a program in another "
                             "dialect to the interpreter")),
      machine(line),
      rtol("rtol", line.sub(), desc("The relative tolerance for floats")),
      atol("atol", line.sub(), desc("The absolute tolerance for floats")),
      timeout("timeout", line.sub(), value_desc("SECONDS"),
              cl::init(OracleOptions().timeout),
              desc("The limit on a case's CPU time (default 10)")),
      known("known", line.sub(), value_desc("FILE|FOLDER|upstream|none"),
            desc("Add this list of known issues, or the findings of this "
                 "campaign, or the issues of the upstream "
                 "profile, or drop the shipped list")) {}

Error SetupFlags::loadPlugins(Setup &setup) const {
  mlir::DialectRegistry &registry = getDialectRegistry();
  for (const std::string &given : dialectPlugins) {
    const std::string &path =
        setup.oracle.tools.dialectPlugins.emplace_back(makeAbsolute(given));
    Expected<mlir::DialectPlugin> plugin = mlir::DialectPlugin::load(path);
    if (!plugin)
      return plugin.takeError();
    plugin->registerDialectRegistryCallbacks(registry);
    findPluginCounters(path);
    setup.replayFlags.push_back("--load-dialect-plugin=" + path);
  }
  for (const std::string &given : passPlugins) {
    std::string path = makeAbsolute(given);
    if (is_contained(setup.oracle.tools.passPlugins, path))
      continue;
    Expected<mlir::PassPlugin> plugin = mlir::PassPlugin::load(path);
    if (!plugin)
      return plugin.takeError();
    // Our own passes are registered already, and MLIR aborts on a repeat.
    if (plugin->getPluginName() != "tilefuzz")
      plugin->registerPassRegistryCallbacks();
    findPluginCounters(path);
    setup.oracle.tools.passPlugins.push_back(path);
    setup.replayFlags.push_back("--load-pass-plugin=" + path);
  }
  return Error::success();
}

Error SetupFlags::findCompilers(Setup &setup) const {
  return compiler.resolve(setup.oracle, setup.replayFlags);
}

Expected<Step> tilefuzz::resolvePass(const Step &step, const Setup &setup,
                                     mlir::MLIRContext &context) {
  const OptProgram &program = setup.oracle.tools.opt;
  if (program.path.empty() || isOwnPass(step))
    return nestPass(step, context);
  double seconds = setup.oracle.timeout;
  std::optional<std::string> complaint =
      program.findComplaint(step, seconds, callDirectly);
  if (!complaint)
    return step;
  Step nested = Step::passes("func.func(" + step.text + ")");
  if (!program.findComplaint(nested, seconds, callDirectly))
    return nested;
  return createStringError(program.path + " cannot run '" + step.text +
                           "': " + *complaint);
}

static Expected<Schedule> resolvePipeline(StringRef text, const Setup &setup,
                                          mlir::MLIRContext &context) {
  // A pipeline is often known by its flag.
  Expected<Schedule> steps = parsePipeline(text.ltrim('-'));
  if (!steps)
    return steps;
  for (Step &step : *steps) {
    auto [before, after] = StringRef(step.text).split(optionsPlaceholder);
    bool takesOptions = before.size() < step.text.size();
    if (Error error =
            resolvePass(Step::passes((before + after).str()), setup, context)
                .moveInto(step))
      return error;
    if (takesOptions)
      step.text.insert(step.text.find_last_not_of(')') + 1, optionsPlaceholder);
  }
  return steps;
}

static Expected<Splice> resolveSplice(StringRef text, const Setup &setup,
                                      mlir::MLIRContext &context) {
  auto [pass, passes] = text.split('=');
  if (!text.contains('='))
    return createStringError("'" + text + "' is not of the form PASS=PASSES");
  if (!is_contained(pipelinePasses, pass) && pass != lowerToSmePass)
    return createStringError(
        "'" + pass + "' is not a pass of the full pipeline; choose from " +
        join(ArrayRef(pipelinePasses), ", ") + ", " + lowerToSmePass);
  Splice splice{pass.str()};
  if (Error error =
          resolvePipeline(passes, setup, context).moveInto(splice.steps))
    return error;
  return splice;
}

Error SetupFlags::resolveSteps(Setup &setup) const {
  std::unique_ptr<mlir::MLIRContext> context = createContext();
  Overrides &overrides = setup.overrides;
  if (schedule.getNumOccurrences()) {
    Expected<Step> script = readScriptFile(schedule, *context);
    if (!script)
      return script.takeError();
    overrides.schedule = {*script};
  }
  if (pipeline.getNumOccurrences()) {
    Expected<Schedule> steps = resolvePipeline(pipeline, setup, *context);
    if (!steps)
      return steps.takeError();
    // With both flags, the script comes first.
    if (!overrides.schedule)
      overrides.schedule.emplace();
    append_range(*overrides.schedule, *steps);
  }
  for (const cl::list<std::string> *flag :
       {std::addressof(replace), std::addressof(insertAfter)}) {
    for (StringRef text : *flag) {
      Expected<Splice> splice = resolveSplice(text, setup, *context);
      if (!splice)
        return createStringError("--" + flag->ArgStr + ": " +
                                 toString(splice.takeError()));
      splice->replaces = flag == std::addressof(replace);
      overrides.splices.push_back(std::move(*splice));
    }
  }
  if (lowering.getNumOccurrences()) {
    Splice &splice = overrides.splices.emplace_back(
        Splice{lowerToSmePass.str(), /*replaces=*/true});
    if (Error error =
            resolvePipeline(lowering, setup, *context).moveInto(splice.steps))
      return createStringError("--lowering: " + toString(std::move(error)));
  }
  if (referencePipeline.getNumOccurrences()) {
    if (Error error = resolvePipeline(referencePipeline, setup, *context)
                          .moveInto(setup.oracle.tools.referencePipeline))
      return createStringError("--reference-pipeline: " +
                               toString(std::move(error)));
    setup.replayFlags.push_back("--reference-pipeline=" + referencePipeline);
    if (!setup.oracle.tools.opt.path.empty())
      setSourceConverter([program = setup.oracle.tools.opt,
                          seconds = +timeout](StringRef source) {
        return program.convertToGeneric(source, seconds);
      });
  }
  if (overrides.hasUsersSteps())
    setup.oracle.isUsersStep = [overrides](StringRef step) {
      return overrides.isUsersStep(step);
    };
  return Error::success();
}

Error SetupFlags::resolveMachine(Setup &setup) const {
  for (const cl::opt<double> *flag : {&rtol, &atol})
    if (*flag < 0 || !std::isfinite(*flag))
      return createStringError("--" + flag->ArgStr + " must not be negative");
  Overrides &overrides = setup.overrides;
  overrides.rtol = getIfGiven(rtol);
  overrides.atol = getIfGiven(atol);
  if (timeout.getNumOccurrences())
    setup.replayFlags.push_back(
        formatv("--timeout={0}", format("%g", +timeout)));
  return machine.resolve(setup.oracle, overrides, setup.replayFlags);
}

Error SetupFlags::readKnown(Setup &setup) const {
  const auto &versions = setup.oracle.tools.versions;
  std::string optVersion = versions.contains("opt") ? versions.at("opt") : "";
  std::string llcVersion = versions.contains("llc") ? versions.at("llc") : "";
  KnownIssues shipped;
  auto addShipped = [&](StringRef name, StringRef identity) {
    setup.knownLists += identity;
    return readKnownIssues(getInstalledPath("share/tilefuzz/" + name),
                           LLVM_VERSION_STRING, optVersion, shipped,
                           llcVersion);
  };
  if (!is_contained(known, "none")) {
    setup.workarounds = getShippedWorkarounds();
    if (Error error = addShipped("known-issues.yaml", defaultListIdentity))
      return error;
  }
  KnownIssues own;
  for (const std::string &given : known) {
    bool isFile = given != "none" && given != "upstream";
    setup.replayFlags.push_back("--known=" +
                                (isFile ? makeAbsolute(given) : given));
    size_t earlier = own.size();
    if (given == "none" || (isFile && sys::fs::is_directory(given)))
      continue;
    if (Error error =
            isFile ? readKnownIssues(makeAbsolute(given), LLVM_VERSION_STRING,
                                     optVersion, own, llcVersion)
                   : addShipped("upstream-issues.yaml", upstreamListIdentity))
      return error;
    for (const KnownIssue &issue : drop_begin(own, earlier))
      setup.knownLists += " " + issue.id;
  }
  // A shipped list may gain an id that the user's has had all along.
  for (auto [all, from] : {std::pair(&setup.known, shipped),
                           std::pair(&setup.workarounds, setup.workarounds)}) {
    std::erase_if(from, [&](const KnownIssue &issue) {
      return findKnownIssue(own, issue.id);
    });
    append_range(from, own);
    *all = std::move(from);
  }
  return readEarlierFindings(setup);
}

/// They come last, so that a finding keeps the id that a list gives it.
Error SetupFlags::readEarlierFindings(Setup &setup) const {
  for (const std::string &given : known) {
    if (given == "none" || given == "upstream" || !sys::fs::is_directory(given))
      continue;
    KnownIssues shipped;
    for (StringRef name : {"known-issues.yaml", "upstream-issues.yaml"})
      if (Error error =
              readKnownIssues(getInstalledPath("share/tilefuzz/" + name),
                              LLVM_VERSION_STRING, "", shipped))
        return error;
    size_t earlier = setup.known.size();
    if (Error error =
            addEarlierFindings(makeAbsolute(given), shipped, setup.known))
      return error;
    for (const KnownIssue &issue : drop_begin(setup.known, earlier))
      setup.knownLists += " " + issue.id;
  }
  return Error::success();
}

Expected<Setup> SetupFlags::resolve(double seconds) {
  if (timeout <= 0 || !std::isfinite(timeout))
    return createStringError("--timeout must be a positive number of seconds");
  Setup setup;
  setup.oracle.timeout = std::min<double>(timeout, seconds);
  setup.oracle.tools.versions = {{"tilefuzz", getTilefuzzVersion()},
                                 {"llvm", LLVM_VERSION_STRING}};
  for (auto stage : {&SetupFlags::loadPlugins, &SetupFlags::findCompilers,
                     &SetupFlags::resolveMachine, &SetupFlags::resolveSteps,
                     &SetupFlags::readKnown})
    if (Error error = (this->*stage)(setup))
      return error;
  if (isInterrupted())
    return createStringError("interrupted before any case was run");
  setup.oracle.timeout = timeout;
  return setup;
}

RecipeFlags::RecipeFlags(CommandLine &line)
    : generator("generator", line.sub(), value_desc("LIST"),
                desc("From chains, nests, scalars, loops, affine, vectors, "
                     "aliases, named, sme, za and sve (default: those of the "
                     "profile)")),
      profile("profile", line.sub(), value_desc("NAME"), cl::init("pipeline"),
              desc("pipeline (default): our passes; upstream: stock ones")),
      version("generator-version", line.sub(), value_desc("N"),
              cl::init(newestGeneratorVersion),
              desc("Make the cases of this version of the generators (default: "
                   "the newest)")),
      focus("focus", line.sub(), cl::CommaSeparated, value_desc("OP,..."),
            desc("Favour programs that hold these ops, near each other")) {}

static Error checkFocus(ArrayRef<std::string> focus) {
  std::unique_ptr<mlir::MLIRContext> context = createContext();
  for (StringRef name : focus) {
    context->getOrLoadDialect(name.split('.').first);
    if (!context->isOperationRegistered(name))
      return createStringError("--focus: there is no op '" + name +
                               "'; give whole names, such as arith.muli");
    if (!mayGenerate(name, *context))
      return createStringError("--focus: the generators do not make '" + name +
                               "'; give programs that have it with --seeds");
  }
  return Error::success();
}

Expected<Recipe> RecipeFlags::resolve(const Setup &setup) const {
  if (version < oldestGeneratorVersion || version > newestGeneratorVersion)
    return formatError("--generator-version must be from {0} to {1}",
                       oldestGeneratorVersion, newestGeneratorVersion);
  Recipe recipe{{.version = version}, setup.overrides, setup.workarounds};
  recipe.generator.target = setup.overrides.target.value_or(Target::Sme);
  if (generator.getNumOccurrences())
    if (Error error =
            parseGenerators(generator).moveInto(recipe.generator.generators))
      return error;
  if (Error error = parseProfile(profile).moveInto(recipe.generator.profile))
    return error;
  for (StringRef name : focus)
    recipe.generator.focus.push_back(name.trim().str());
  if (!focus.empty())
    if (Error error = checkFocus(recipe.generator.focus))
      return error;
  if (version == 3 &&
      (!focus.empty() ||
       recipe.generator.getGenerators().back() > Generator::Nests))
    return createStringError("generator version 3 has no --focus, and only the "
                             "generators chains and nests");
  if (recipe.generator.target == Target::Host &&
      llvm::any_of(recipe.generator.generators, needsArm))
    return createStringError(
        "the generators sme, za and sve need --target sme");
  // A workaround must not take away the very pass that the user is testing.
  std::erase_if(recipe.workarounds, [&](const KnownIssue &issue) {
    return !issue.workaround.skip.empty() && setup.overrides.schedule;
  });
  return recipe;
}

Expected<CampaignOptions>
RecipeFlags::resolveCampaign(const Setup &setup) const {
  CampaignOptions options{setup.oracle, setup.known, setup.knownLists,
                          setup.replayFlags};
  options.takesFoldersVersion = !version.getNumOccurrences() && focus.empty();
  if (Error error = resolve(setup).moveInto(options.recipe))
    return error;
  return options;
}

DepthFlag::DepthFlag(CommandLine &line)
    : cl::opt<Depth>(
          "depth", line.sub(), cl::init(Depth::Run),
          desc("How far each case is taken"),
          cl::values(clEnumValN(Depth::Interpret, "interpret",
                                "Stop after the schedule and the interpreter"),
                     clEnumValN(Depth::Run, "run", "Also compile and run it"),
                     clEnumValN(Depth::Auto, "auto",
                                "Run what is new, and a sample of the rest"))) {
}

JobsFlag::JobsFlag(CommandLine &line)
    : jobs("j", line.sub(), cl::Prefix, value_desc("N"),
           desc("The number of workers (default: one for each core)")) {}

Expected<unsigned> JobsFlag::resolve() const {
  constexpr unsigned mostJobs = 256;
  if (!jobs.getNumOccurrences())
    return std::min(mostJobs, hardware_concurrency().compute_thread_count());
  if (jobs < 1 || jobs > mostJobs)
    return createStringError("-j must be from 1 to " + Twine(mostJobs));
  return jobs;
}

ShardFlag::ShardFlag(CommandLine &line)
    : shard("shard", line.sub(), value_desc("I/N"), cl::init("0/1"),
            desc("Run only shard I, from 0, of N")) {}

Expected<Shard> ShardFlag::resolve() const {
  Shard parsed;
  auto [index, count] = StringRef(shard).split('/');
  if (index.getAsInteger(10, parsed.index) ||
      count.getAsInteger(10, parsed.count) || parsed.index >= parsed.count)
    return createStringError("--shard: '" + shard +
                             "' is not I/N with I from 0 to N - 1");
  return parsed;
}
