#include "oracle/judge/Sandbox.h"

#include "oracle/compiler/Backend.h"
#include "oracle/compiler/Crash.h"
#include "oracle/judge/WarmState.h"
#include "oracle/support/Wire.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FormatVariadic.h"

#include <csignal>
#include <execinfo.h>
#include <malloc.h>

using namespace llvm;
using namespace tilefuzz;

/// An MLIR context and QEMU's translation cache only grow.
static constexpr unsigned trialsPerProcess = 400;

/// The first byte of a message from the sandbox.
static constexpr char reportTag = 'r';
static constexpr char toolCallTag = 'c';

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

Sandbox::Sandbox(Tools tools, History &history)
    : tools(std::move(tools)), history(history), context(createContext()) {
  context->allowUnregisteredDialects();
}

void Sandbox::serve(const Channel &channel) {
  recordCrashesIn(progress);
  refuseHugeAllocations();
  // Memory that goes back to Linux must be faulted in again for the next run.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 128 << 20);
  // A crash of this process loses no run that way, and cannot harm a batch.
  WarmState warm(tools, history, *context, [&](const ToolCall &call) {
    channel.send(toolCallTag + wire::encode(call));
    return wire::decode<ToolRun>(channel.receive().value_or(""));
  });
  while (std::optional<std::string> request = channel.receive())
    channel.send(reportTag +
                 wire::encode(runTrial(
                     warm, wire::decode<TrialRequest>(*request), *progress)));
}

void Sandbox::isolateNextTrial() {
  restart();
  toolRunner.forget();
  isIsolated = true;
}

/// Meanwhile makes the trial's calls. Nothing if the process was lost.
std::optional<std::string> Sandbox::awaitReport(double seconds,
                                                double deadline) {
  auto expect = [&] {
    if (getWallSeconds() > deadline)
      return Expect::NoReply;
    if (process->getCpuSeconds() - progress->since > progress->limit)
      return Expect::Nothing;
    bool compiles =
        progress->stage == Stage::Passes || progress->stage == Stage::Backend;
    if (compiles && progress->activity == Activity::Usual)
      return Expect::Work;
    return tools.runner.isRemote() ? Expect::Network : Expect::Waiting;
  };
  toolRunner.runsAlone = isHurried || isIsolated;
  while (std::optional<std::string> message =
             process->receive(seconds, expect)) {
    if (message->front() == reportTag)
      return message->substr(1);
    ToolRun run = toolRunner.run(
        wire::decode<ToolCall>(StringRef(*message).drop_front()), deadline);
    if (run.ending.kind == Ending::Kind::Interrupted)
      break;
    process->getChannel().send(wire::encode(run));
  }
  return std::nullopt;
}

/// Whose fault it is depends on what the process was doing.
Judgement Sandbox::explainLoss(double seconds) {
  Ending ending = process->stop();
  if (ending.kind == Ending::Kind::Interrupted)
    return Judgement::of(
        {Verdict::Unsupported, interruptedCause.str(), "it was interrupted"});
  bool timedOut = ending.kind == Ending::Kind::OutOfTime || progress->ranAway;
  double spent = std::max(0.0, process->getCpuSeconds() - progress->since);
  bool wasEarly = timedOut && (progress->ranAway ||
                               (spent > progress->limit && spent < seconds));
  Stage stage = progress->stage;
  std::string errors = process->getErrors();
  std::vector<std::string> frames =
      hasSanitizerReport(errors)
          ? getTopFramesOfDump(errors)
          : getTopFrames(
                ArrayRef(progress->frames).take_front(progress->frameCount));
  bool inCompiler = stage == Stage::Passes || stage == Stage::Backend;
  bool brings = progress->activity == Activity::Bringing;
  bool standsIn = brings || progress->activity == Activity::StandingIn;
  std::string who = inCompiler ? progress->step.get()
                    : brings   ? "the reference pipeline"
                    : standsIn ? "the interpreter lacks an op, and compiling "
                                 "the program as its reference"
                    : progress->hasReference ? "tilefuzz's own checking"
                                             : "the reference";

  Judgement judgement = Judgement::of(
      timedOut ? Failure{Verdict::Timeout, "compilation",
                         formatv("{0} did not finish in {1} s", who, seconds)}
               : describeCrash(who, ending, errors));
  judgement.symptom.stage = stage;
  judgement.seconds = progress->seconds;
  judgement.coverage.hasCompiledReference = progress->hasCompiledReference;
  judgement.seconds[static_cast<size_t>(stage)] +=
      progress->since > 0 ? spent : 0;
  if (wasEarly) {
    judgement.symptom.earlyStop =
        progress->ranAway ? progress->pattern.get() : "";
    judgement.message = who + " does not finish";
    if (!judgement.symptom.earlyStop->empty())
      judgement.message += ": the pattern " + progress->pattern.get() +
                           " applies again and again";
  }
  judgement.message += describeFrames(frames);
  std::string lastChanger = progress->lastChanger.get();
  if (inCompiler) {
    judgement.symptom.frames = std::move(frames);
    judgement.blame = Blame{.step = who,
                            .place = progress->place,
                            .inOptimizer = progress->inOptimizer};
    if (std::string pattern = progress->pattern.get();
        !timedOut && !pattern.empty())
      judgement.blame->pattern = pattern;
  } else if (timedOut || standsIn) {
    judgement.verdict = Verdict::Unsupported;
    judgement.cause = timedOut ? harnessTimeoutCause : "";
  } else if (!lastChanger.empty()) {
    judgement.verdict = Verdict::InvalidIr;
    judgement.cause = "damaged-ir";
    judgement.message = "the IR passes the verifier, but " + judgement.message;
    judgement.symptom.stage = Stage::Passes;
    judgement.blame =
        Blame{.step = lastChanger, .place = progress->changersPlace};
  } else {
    judgement.verdict = Verdict::OwnFault;
  }
  return judgement;
}

TrialReport Sandbox::runOnce(const TrialRequest &request, double deadline) {
  *progress = {};
  if (request.options.depth != Depth::Run)
    progress->depth = Depth::Interpret;
  if (!process || ++trialCount == trialsPerProcess) {
    restart();
    // One process that needs LLVM's backend may as well set it up for itself.
    if (++processCount == 3 && !tools.hasToolchain())
      prepareBackend();
    Expected<std::unique_ptr<Child>> child =
        Child::fork([&](const Channel &channel) { serve(channel); });
    if (!child)
      return {Judgement::of(Failure::ownFault(toString(child.takeError())))};
    process = std::move(*child);
    trialCount = 0;
  }
  process->discardOutput();
  process->getChannel().send(wire::encode(request));
  std::optional<std::string> reply =
      awaitReport(request.options.seconds, deadline);
  TrialReport report = reply
                           ? wire::decode<TrialReport>(*reply)
                           : TrialReport{explainLoss(request.options.seconds)};
  report.finishedSteps = progress->finishedSteps;
  report.judgement.coverage.changedByUser = progress->changedByUser;
  report.judgement.coverage.usedTheirCompiler = progress->usedTheirCompiler;
  report.judgement.coverage.depth = progress->depth;
  report.judgement.coverage.addedFeatures = progress->addedFeatures.get();
  report.wasDisturbed |= !reply && process->stop().cameFromOutside();
  // A step that builds invalid IR may have damaged the context as well. Most
  // have not, so the process is trusted until it reports some other failure.
  const Judgement &judgement = report.judgement;
  // The same complaint is another failure if a trace makes it of an earlier
  // step.
  bool comesSooner =
      request.options.trace && report.finishedSteps < stepsBeforeInvalidIr;
  report.wasDisturbed |= invalidIrCause && judgement.verdict != Verdict::Pass &&
                         (judgement.cause != invalidIrCause || comesSooner);
  if (judgement.verdict == Verdict::InvalidIr) {
    invalidIrCause = judgement.cause;
    stepsBeforeInvalidIr = report.finishedSteps;
  } else if (invalidIrCause && request.options.goal == TrialGoal::Verdict) {
    // In a later case, the same complaint may well come of the damage.
    invalidIrCause = "in an earlier case";
  }
  if (!reply || report.wasDisturbed)
    restart();
  return report;
}

TrialReport Sandbox::run(TrialRequest request, double deadline) {
  constexpr unsigned attempts = 4;
  scope_exit share([&] { isIsolated = false; });
  for (unsigned attempt = 0; attempt < attempts; ++attempt) {
    TrialReport report = runOnce(request, deadline);
    // The case is no longer new, but it has not been run yet.
    if (progress->depth == Depth::Run)
      request.options.depth = Depth::Run;
    // A faulty folder that only the counting of changes has run is no finding.
    if (progress->activity == Activity::Folding)
      request.options.discountsFolding = false;
    else if (!report.wasDisturbed)
      return report;
  }
  return {Judgement::of(
      Failure::ownFault(formatv("something outside tilefuzz killed the case "
                                "{0} times; is the machine out of memory?",
                                attempts)))};
}
