// The flags that choose what is tested, and with which programs.

#ifndef TILEFUZZ_FUZZ_FLAGS_SETUPFLAGS_H
#define TILEFUZZ_FUZZ_FLAGS_SETUPFLAGS_H

#include "fuzz/campaign/CampaignOptions.h"
#include "fuzz/flags/CommandLine.h"
#include "fuzz/flags/CompilerFlags.h"
#include "fuzz/flags/MachineFlags.h"

namespace tilefuzz {

/// What the flags say, checked and with their files loaded.
struct Setup {
  OracleOptions oracle;
  Overrides overrides;
  KnownIssues known;
  /// The entries whose workarounds a campaign applies up front.
  KnownIssues workarounds;
  /// See `CampaignOptions`.
  std::string knownLists;
  /// The flags that a replay needs beside its token or its file. They name
  /// programs to run, which a token or a case never does.
  std::vector<std::string> replayFlags;
};

class SetupFlags {
public:
  explicit SetupFlags(CommandLine &line);

  /// Checks the flags and loads the plugins. Call it before any other context
  /// is made, so that those have the plugins' dialects. No question to `--opt`
  /// is waited on for more than `seconds`.
  llvm::Expected<Setup> resolve(double seconds = HUGE_VAL);
  llvm::Error prepareToRun(Tools &tools, Target target) const {
    return machine.prepareToRun(tools, target);
  }

private:
  llvm::Error loadPlugins(Setup &setup) const;
  llvm::Error findCompilers(Setup &setup) const;
  llvm::Error resolveSteps(Setup &setup) const;
  llvm::Error resolveMachine(Setup &setup) const;
  llvm::Error readKnown(Setup &setup) const;
  llvm::Error readEarlierFindings(Setup &setup) const;

  llvm::cl::opt<std::string> pipeline;
  llvm::cl::opt<std::string> schedule;
  llvm::cl::list<std::string> insertAfter;
  llvm::cl::list<std::string> replace;
  llvm::cl::opt<std::string> lowering;
  llvm::cl::list<std::string> passPlugins;
  llvm::cl::list<std::string> dialectPlugins;
  CompilerFlags compiler;
  llvm::cl::opt<std::string> referencePipeline;
  MachineFlags machine;
  llvm::cl::opt<double> rtol;
  llvm::cl::opt<double> atol;
  llvm::cl::opt<double> timeout;
  llvm::cl::list<std::string> known;
};

/// The flags that choose the generators.
class RecipeFlags {
public:
  explicit RecipeFlags(CommandLine &line);

  llvm::Expected<Recipe> resolve(const Setup &setup) const;
  llvm::Expected<CampaignOptions> resolveCampaign(const Setup &setup) const;

private:
  llvm::cl::opt<std::string> generator;
  llvm::cl::opt<std::string> profile;
  llvm::cl::opt<unsigned> version;
  llvm::cl::list<std::string> focus;
};

/// `--depth`.
struct DepthFlag : llvm::cl::opt<Depth> {
  explicit DepthFlag(CommandLine &line);
};

/// `-j`.
class JobsFlag {
public:
  explicit JobsFlag(CommandLine &line);

  llvm::Expected<unsigned> resolve() const;

private:
  llvm::cl::opt<unsigned> jobs;
};

/// `--shard`.
class ShardFlag {
public:
  explicit ShardFlag(CommandLine &line);

  llvm::Expected<Shard> resolve() const;

private:
  llvm::cl::opt<std::string> shard;
};

/// Checks a pass with the compiler that will run it, and nests it if need be.
llvm::Expected<Step> resolvePass(const Step &step, const Setup &setup,
                                 mlir::MLIRContext &context);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_FLAGS_SETUPFLAGS_H
