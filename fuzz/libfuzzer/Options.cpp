#include "fuzz/libfuzzer/Options.h"

#include "fuzz/flags/SetupFlags.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;
using namespace tilefuzz;

FuzzerArguments::FuzzerArguments(ArrayRef<char *> given)
    : program(given.front()) {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  SmallVector<const char *> words;
  cl::TokenizeGNUCommandLine(std::getenv("TILEFUZZ_FLAGS"), saver, words);
  ours.assign(words.begin(), words.end());
  for (StringRef word : given.drop_front())
    (word.starts_with("--") ? ours : engine).push_back(word.str());
}

std::optional<StringRef> FuzzerArguments::getValue(StringRef name) const {
  for (StringRef word : reverse(engine))
    if (word.consume_front(("-" + name + "=").str()))
      return word;
  return std::nullopt;
}

int64_t FuzzerArguments::getNumber(StringRef name) const {
  int64_t number = 0;
  return getValue(name).value_or("").getAsInteger(10, number) ? 0 : number;
}

bool FuzzerArguments::runsFiles() const {
  return any_of(engine, [](StringRef word) {
    return !word.starts_with("-") && sys::fs::is_regular_file(word);
  });
}

std::vector<std::string> FuzzerArguments::getEngineCommand() const {
  std::vector<std::string> command{
      program,
      // The oracle has limits of its own, and a reduction takes its time.
      "-timeout=0", "-report_slow_units=2147483647",
      // The mutator makes inputs as long as their cases need, in one step.
      "-max_len=1048576", "-len_control=0", "-mutate_depth=1",
      "-print_funcs=0"};
  copy_if(engine, std::back_inserter(command),
          [](StringRef word) { return !word.starts_with("-timeout="); });
  return command;
}

/// Leaves out the flags that `repro` lacks. Each but `--out` is one word.
static std::vector<std::string> getCaseFlags(ArrayRef<std::string> words) {
  std::vector<std::string> flags;
  for (size_t index = 0; index < words.size(); ++index) {
    StringRef word = words[index];
    StringRef name = word.split('=').first.ltrim('-');
    if (!word.starts_with("-") ||
        !is_contained({"out", "no-reduce", "blind"}, name))
      flags.push_back(word.str());
    else if (name == "out" && !word.contains('='))
      ++index;
  }
  return flags;
}

Expected<GuidedOptions>
tilefuzz::resolveOptions(const FuzzerArguments &arguments) {
  std::vector<std::string> words;
  if (int64_t seconds = arguments.getNumber("timeout"); seconds > 0)
    words.push_back("--timeout=" + std::to_string(seconds));
  append_range(words, arguments.ours);
  std::vector<const char *> pointers{"tilefuzz-libfuzzer", "run"};
  for (const std::string &word : words)
    pointers.push_back(word.c_str());

  CommandLine line("run", "", pointers);
  cl::opt<std::string> out("out", line.sub());
  cl::opt<bool> noReduce("no-reduce", line.sub());
  cl::opt<bool> blind("blind", line.sub());
  DepthFlag depth(line);
  RecipeFlags recipeFlags(line);
  SetupFlags setupFlags(line);
  if (Error error = line.parse())
    return error;

  Expected<Setup> setup = setupFlags.resolve();
  if (!setup)
    return setup.takeError();
  GuidedOptions options;
  CampaignOptions &campaign = options.campaign;
  if (Error error = recipeFlags.resolveCampaign(*setup).moveInto(campaign))
    return error;
  if (Error error = setupFlags.prepareToRun(campaign.oracle.tools,
                                            campaign.recipe.generator.target))
    return error;
  options.out =
      getIfGiven(out).value_or(StringRef(std::getenv("TILEFUZZ_OUT")).str());
  // libFuzzer needs the features of an input to be the same each time.
  campaign.depth = depth;
  campaign.reduces = !noReduce;
  options.blind = blind;
  options.caseFlags = getCaseFlags(words);
  return options;
}
