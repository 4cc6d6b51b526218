// tilefuzz-libfuzzer: the functions that libFuzzer calls.
//
// The process that the user starts becomes the supervisor, before libFuzzer has
// a thread or a signal handler, and libFuzzer goes on in a copy of it. That
// copy, and those that -fork, -jobs and -merge start, only pass bytes to the
// supervisor's workers and show libFuzzer the counters that come back.

#include "fuzz/campaign/Campaign.h"
#include "fuzz/libfuzzer/GuidedFolder.h"
#include "fuzz/libfuzzer/GuidedSource.h"
#include "oracle/support/Wire.h"
#include "oracle/support/WorkerPool.h"

#include "llvm/Support/Process.h"

#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace tilefuzz;

static constexpr StringLiteral usage =
    R"(tilefuzz-libfuzzer runs a campaign that is guided by libFuzzer.

USAGE: tilefuzz-libfuzzer [-FLAG=VALUE...] [--FLAG=VALUE...] [CORPUS...|FILE...]

Flags with one dash are libFuzzer's: -help=1 lists them. Flags with two, also
read from $TILEFUZZ_FLAGS, are those of 'tilefuzz run' that choose what is
tested (--generator, --profile, --pipeline, --target...), and:
  --out=DIR    The folder for findings (default: $TILEFUZZ_OUT, or tilefuzz-out)
  --no-reduce  Do not reduce findings
  --blind      Make every input at random, to compare with guidance

EXAMPLE:
  mkdir corpus && tilefuzz-libfuzzer corpus -max_total_time=600 -fork=4
)";

[[noreturn]] static void exitWith(CommandResult status) {
  if (!status)
    report("error", toString(status.takeError()));
  outs().flush();
  reapOrphans();
  _exit(static_cast<int>(status ? *status : ExitStatus::Trouble));
}

/// Whether libFuzzer ended well.
static bool awaitEngine(pid_t engine) {
  int status = 0;
  while (waitpid(engine, &status, 0) < 0 && errno == EINTR) {
  }
  return status == 0;
}

static CommandResult supervise(GuidedOptions &options,
                               const FuzzerArguments &arguments,
                               GuidedFolder &opened, int door, pid_t engine) {
  catchInterrupts();
  // The limit shortens reductions. It is libFuzzer that ends the campaign.
  options.campaign.isPunctual = false;
  if (int64_t limit = arguments.getNumber("max_total_time"); limit > 0)
    options.campaign.seconds = opened.summary.seconds + limit;
  size_t earlierFaults = opened.summary.ownFaults.size();
  GuidedSource source(options, arguments, door);
  Expected<Summary> summary = runCampaign(
      options.campaign, source, *opened.folder, std::move(opened.summary));
  if (!summary || isInterrupted())
    kill(engine, SIGTERM);
  bool engineFailed = !awaitEngine(engine) && !isInterrupted();
  if (!summary)
    return summary.takeError();
  summary->complete &= !engineFailed;
  if (Error error = opened.folder->saveSummary(*summary))
    return error;
  printTotals(*summary, opened.folder->getPath());
  if (summary->ownFaults.size() > earlierFaults)
    return createStringError(*summary->findShortfall());
  CommandResult status = source.conclude();
  if (!engineFailed || (status && *status == ExitStatus::NewFinding))
    return status;
  consumeError(status.takeError());
  return createStringError("libFuzzer failed; its message is above");
}

/// Returns only in the process that is to run libFuzzer, or on an error.
static Error startSupervisor(const FuzzerArguments &arguments) {
  std::ignore = sys::Process::FixupStandardFileDescriptors();
  adoptOrphans();
  Expected<GuidedOptions> options = resolveOptions(arguments);
  if (!options)
    return options.takeError();
  Expected<GuidedFolder> folder = GuidedFolder::open(*options);
  if (!folder)
    return folder.takeError();
  Expected<Door> door = Door::create();
  if (!door)
    return door.takeError();

  outs().flush();
  pid_t engine = fork();
  if (engine < 0)
    return createStringError("cannot start a process: " +
                             errnoAsErrorCode().message());
  if (engine == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    door->leaveOutside();
    return Error::success();
  }
  close(door->outside);
  // Past a limit on file size, a write should fail as it does on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  exitWith(supervise(*options, arguments, *folder, door->inside, engine));
}

[[gnu::used, gnu::retain, gnu::section("__libfuzzer_extra_counters")]] alignas(
    64) static std::array<uint8_t, extraStarts.back()> extraCounters;

/// Sets the counters that libFuzzer reads in this process.
static void showToLibFuzzer(ArrayRef<Hit> hits) {
  MutableArrayRef<uint8_t> edges = getEdgeCounters();
  for (auto [counter, count] : hits)
    (counter < edges.size() ? edges[counter]
                            : extraCounters[counter - edges.size()]) = count;
  // libFuzzer has nothing to mutate unless some input has a feature.
  extraCounters.front() = 1;
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv) {
  if (isClient())
    return 0;
  FuzzerArguments arguments({*argv, *argv + *argc});
  if (is_contained(arguments.ours, "--help")) {
    outs() << usage;
    exitWith(ExitStatus::NothingNew);
  }
  if (arguments.getNumber("help"))
    return 0;
  if (Error error = startSupervisor(arguments))
    exitWith(std::move(error));

  static std::vector<std::string> command = arguments.getEngineCommand();
  static std::vector<char *> pointers;
  for (std::string &word : command)
    pointers.push_back(word.data());
  pointers.push_back(nullptr);
  *argc = command.size();
  *argv = pointers.data();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Request request{Request::Kind::Judge, {data, data + size}};
  showToLibFuzzer(wire::decode<std::vector<Hit>>(askSupervisor(request)));
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,
                                          size_t maxSize, unsigned seed) {
  std::string bytes = askSupervisor(
      {Request::Kind::Mutate, {data, data + size}, maxSize, seed});
  copy(bytes, data);
  return bytes.size();
}

// NOLINTEND(readability-identifier-naming)
