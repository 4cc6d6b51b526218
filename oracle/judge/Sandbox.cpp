#include "oracle/judge/Sandbox.h"

#include "oracle/compiler/Crash.h"
#include "oracle/judge/WarmState.h"
#include "oracle/support/Wire.h"

#include "llvm/Support/FormatVariadic.h"

#include <csignal>
#include <execinfo.h>
#include <malloc.h>

using namespace llvm;
using namespace tilefuzz;

/// An MLIR context and QEMU's translation cache only grow.
static constexpr unsigned trialsPerProcess = 400;

static Progress *crashProgress;

static void recordFrames(int signal) {
  crashProgress->frameCount =
      backtrace(crashProgress->frames.data(), crashProgress->frames.size());
  raise(signal);
}

static void recordCrashesIn(Progress *progress) {
  crashProgress = progress;
  // The first backtrace loads the unwinder, which a signal handler must not.
  backtrace(progress->frames.data(), 1);
  static std::array<char, 1 << 17> stack;
  stack_t signalStack{stack.data(), 0, stack.size()};
  sigaltstack(&signalStack, nullptr);
  struct sigaction action{};
  action.sa_handler = recordFrames;
  action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
  for (int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT})
    sigaction(signal, &action, nullptr);
}

Sandbox::Sandbox(Tools tools)
    : tools(std::move(tools)), context(createContext()) {
  context->allowUnregisteredDialects();
}

void Sandbox::serve(const Channel &channel) {
  recordCrashesIn(progress);
  refuseHugeAllocations();
  // Memory that goes back to Linux must be faulted in again for the next run.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 128 << 20);
  WarmState warm(tools, *context);
  while (std::optional<std::string> request = channel.receive())
    channel.send(wire::encode(
        runTrial(warm, wire::decode<TrialRequest>(*request), *progress)));
}

Judgement Sandbox::explainLoss(double seconds) {
  Ending ending = process->stop();
  bool timedOut = ending.kind == Ending::Kind::OutOfTime;
  Stage stage = progress->stage;
  std::vector<std::string> frames =
      getTopFrames(ArrayRef(progress->frames).take_front(progress->frameCount));
  bool inCompiler = progress->hasReference &&
                    (stage == Stage::Passes || stage == Stage::Backend);
  std::string who = inCompiler               ? progress->step.get()
                    : progress->hasReference ? "tilefuzz's own checking"
                                             : "the reference";

  Judgement judgement = Judgement::of(
      timedOut ? Failure{Verdict::Timeout, "compilation",
                         formatv("{0} did not finish in {1} s", who, seconds)}
               : describeCrash(who, ending, process->getErrors()));
  judgement.symptom.stage = stage;
  judgement.seconds = progress->seconds;
  if (!frames.empty())
    judgement.message += "; in " + join(frames, " < ");
  if (!inCompiler) {
    judgement.verdict = Verdict::Unsupported;
    if (timedOut)
      judgement.cause = harnessTimeoutCause;
    return judgement;
  }
  judgement.symptom.frames = std::move(frames);
  judgement.blame = Blame{who};
  if (std::string pattern = progress->pattern.get();
      !timedOut && !pattern.empty())
    judgement.blame->pattern = pattern;
  return judgement;
}

TrialReport Sandbox::run(const TrialRequest &request) {
  if (!process || ++trialCount == trialsPerProcess) {
    restart();
    Expected<std::unique_ptr<Child>> child =
        Child::fork([&](const Channel &channel) { serve(channel); });
    if (!child)
      return {Judgement::of(Failure::unsupported(toString(child.takeError())))};
    process = std::move(*child);
    trialCount = 0;
  }
  *progress = {};
  process->discardOutput();
  process->getChannel().send(wire::encode(request));
  if (std::optional<std::string> reply =
          process->receive(request.options.seconds)) {
    auto report = wire::decode<TrialReport>(*reply);
    // A step that builds invalid IR may have damaged the context as well.
    if (report.judgement.verdict == Verdict::InvalidIr)
      restart();
    return report;
  }
  TrialReport report{explainLoss(request.options.seconds)};
  report.finishedSteps = progress->finishedSteps;
  restart();
  return report;
}
