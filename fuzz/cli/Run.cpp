// tilefuzz run, and tilefuzz gen.

#include "fuzz/campaign/Campaign.h"
#include "fuzz/campaign/MutantSource.h"
#include "fuzz/campaign/SeededSource.h"
#include "fuzz/cli/Commands.h"
#include "fuzz/flags/Conclusion.h"
#include "fuzz/flags/SetupFlags.h"
#include "oracle/case/CaseFormat.h"
#include "oracle/case/Context.h"
#include "oracle/support/Text.h"
#include "oracle/support/WorkerPool.h"

#include "llvm/Support/FormatVariadic.h"

#include "fuzz/campaign/Lacks.h"
#include <cmath>
#include <random>

using namespace llvm;
using namespace tilefuzz;
using cl::desc;
using cl::value_desc;

namespace {

struct RunFlags {
  explicit RunFlags(CommandLine &line)
      : seed("seed", line.sub(), value_desc("N"),
             desc("The campaign's seed (default: a random one)")),
        cases("cases", line.sub(), value_desc("N"),
              desc("Stop after N cases, over all shards (default 1000, "
                   "unless --time is given)")),
        time("time", line.sub(), value_desc("SECONDS"),
             desc("Stop after this long")),
        out("out", line.sub(), value_desc("DIR"),
            desc("The campaign's folder; one that holds this campaign resumes "
                 "it (default: a new tilefuzz-out)")),
        shard(line),
        noReduce("no-reduce", line.sub(), desc("Do not reduce findings")),
        stopOnFinding("stop-on-finding", line.sub(),
                      desc("Stop at the next new finding")),
        seeds("seeds", line.sub(), value_desc("PATH"),
              desc("Mutate the functions in this file or folder, in place of "
                   "generating programs; may be repeated")),
        depth(line), jobs(line), recipe(line), setup(line) {}

  Expected<CampaignOptions> resolve(const Setup &resolved) const;

  cl::opt<uint64_t> seed;
  cl::opt<uint64_t> cases;
  cl::opt<double> time;
  cl::opt<std::string> out;
  ShardFlag shard;
  cl::opt<bool> noReduce;
  cl::opt<bool> stopOnFinding;
  cl::list<std::string> seeds;
  DepthFlag depth;
  JobsFlag jobs;
  RecipeFlags recipe;
  SetupFlags setup;
};

} // namespace

Expected<CampaignOptions> RunFlags::resolve(const Setup &resolved) const {
  constexpr uint64_t defaultCases = 1000;
  CampaignOptions options;
  if (Error error = recipe.resolveCampaign(resolved).moveInto(options))
    return error;
  if (Error error = shard.resolve().moveInto(options.shard))
    return error;
  if (options.shard.count > 1 && !seed.getNumOccurrences())
    return createStringError("--shard needs the --seed that all shards share");

  options.cases = getIfGiven(cases);
  options.seconds = getIfGiven(time);
  if (options.cases == 0)
    return createStringError("--cases must be at least 1");
  if (options.seconds && (time <= 0 || !std::isfinite(time)))
    return createStringError("--time must be a positive number of seconds");
  if (!options.cases && !options.seconds)
    options.cases = defaultCases;
  options.depth = getIfGiven(depth);
  options.reduces = !noReduce;
  options.stopsOnFinding = stopOnFinding;
  return options;
}

/// Also makes `options` those of a campaign on these seeds.
static Expected<std::vector<Seed>> takeSeeds(ArrayRef<std::string> paths,
                                             CampaignOptions &options) {
  Expected<std::vector<Seed>> seeds =
      readSeeds(paths, options.recipe.overrides);
  if (!seeds)
    return seeds;
  options.seedsHash = hashSeeds(*seeds);
  // What is under test is then the schedule that each seed brings.
  if (!options.oracle.isUsersStep)
    options.oracle.isUsersStep = [](StringRef) { return true; };
  return seeds;
}

CommandResult tilefuzz::runRun(CommandLine &line) {
  RunFlags flags(line);
  if (Error error = line.parse())
    return error;
  catchInterrupts();
  Expected<Setup> setup = flags.setup.resolve(
      flags.time > 0 ? std::max(+flags.time, 2.0) : HUGE_VAL);
  if (!setup)
    return setup.takeError();
  Expected<CampaignOptions> options = flags.resolve(*setup);
  if (!options)
    return options.takeError();
  Expected<unsigned> jobs = flags.jobs.resolve();
  if (!jobs)
    return jobs.takeError();
  if (Error error = flags.setup.prepareToRun(options->oracle.tools,
                                             options->recipe.generator.target))
    return error;
  if (!flags.seeds.empty() && !options->recipe.generator.focus.empty())
    return createStringError(
        "--focus steers the generators, so it cannot go with --seeds");
  std::vector<Seed> seeds;
  if (!flags.seeds.empty())
    if (Error error = takeSeeds(flags.seeds, *options).moveInto(seeds))
      return error;
  Expected<std::string> lacks = describeLacks(*options);
  if (!lacks)
    return lacks.takeError();
  if (!lacks->empty())
    report("note", *lacks);

  Expected<std::unique_ptr<Folder>> folder =
      flags.out.getNumOccurrences() ? Folder::open(flags.out)
                                    : Folder::createFresh("tilefuzz-out");
  if (!folder)
    return folder.takeError();
  const std::optional<Summary> &earlier = (*folder)->getEarlierSummary();
  options->seed =
      getIfGiven(flags.seed)
          .value_or(earlier ? earlier->identity.seed : std::random_device()());
  Expected<Summary> summary = beginSummary(*options, **folder);
  if (!summary)
    return summary.takeError();
  outs() << formatv("{0} seed {1} with {2}, in {3}\n",
                    summary->cases > 0 ? "resuming" : "running", options->seed,
                    countOf(*jobs, "worker"), (*folder)->getPath());
  options->oracle.deadline =
      getWallSeconds() + options->seconds.value_or(HUGE_VAL) - summary->seconds;
  std::unique_ptr<CaseSource> source;
  if (seeds.empty())
    source = std::make_unique<SeededSource>(*options, *jobs);
  else
    source = std::make_unique<MutantSource>(*options, *jobs, std::move(seeds),
                                            **folder);
  summary = runCampaign(*options, *source, **folder, std::move(*summary));
  if (!summary)
    return summary.takeError();
  printTotals(*summary, (*folder)->getPath());
  if (!summary->complete)
    report("note", "interrupted; the same command with --out " +
                       (*folder)->getPath() + " resumes the campaign");
  return conclude(*summary, summary->countNewFindings());
}

CommandResult tilefuzz::runGen(CommandLine &line) {
  cl::opt<uint64_t> seed("seed", line.sub(), value_desc("N"), cl::Required,
                         desc("The campaign's seed"));
  cl::opt<uint64_t> index("index", line.sub(), value_desc("I"),
                          desc("The case, from 0 (default 0)"));
  RecipeFlags recipeFlags(line);
  SetupFlags setupFlags(line);
  if (Error error = line.parse())
    return error;
  Expected<Setup> setup = setupFlags.resolve();
  if (!setup)
    return setup.takeError();
  Expected<Recipe> recipe = recipeFlags.resolve(*setup);
  if (!recipe)
    return recipe.takeError();

  std::unique_ptr<mlir::MLIRContext> context = createContext();
  Oracle oracle(setup->oracle);
  Leaning leaning;
  if (mayLean(*recipe, index))
    leaning = runPilot(*recipe, seed, oracle, *context);
  Case theCase = chooseReplay(*recipe, seed, index, leaning, oracle, *context)
                     .makeCase(*context);
  theCase.origin.versions = setup->oracle.tools.versions;
  outs() << printCase(theCase);
  return ExitStatus::NothingNew;
}
