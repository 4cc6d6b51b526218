#include "oracle/judge/Oracle.h"

#include "oracle/case/Pipelines.h"
#include "oracle/case/Source.h"
#include "oracle/compiler/Overrides.h"
#include "oracle/judge/Blame.h"

using namespace tilefuzz;

static constexpr double confirmationFactor = 10;

static Result<TrialRequest> makeRequest(const Case &theCase) {
  TrialRequest request{theCase, printProgram(*theCase.program)};
  completeSettings(request.settings, *theCase.program);
  llvm::Expected<Schedule> steps = splitSteps(*request.settings.schedule);
  if (!steps)
    return Failure::unsupported(toString(steps.takeError()));
  request.settings.schedule = std::move(*steps);
  return request;
}

TrialReport Oracle::applySchedule(const Case &theCase, double seconds) {
  Result<TrialRequest> request = makeRequest(theCase);
  if (!request)
    return {Judgement::of(request.failure())};
  request->options.seconds = seconds;
  request->options.goal = TrialGoal::ScheduledIr;
  return sandbox.run(*request);
}

TrialReport Oracle::runTrial(const Case &theCase, TrialOptions trialOptions) {
  Result<TrialRequest> request = makeRequest(theCase);
  if (!request)
    return {Judgement::of(request.failure())};
  request->options = std::move(trialOptions);
  request->options.seconds = options.timeout;
  return runCounted(*request);
}

Blame Oracle::findRewrite(const Case &theCase, const Judgement &finding) {
  Result<TrialRequest> request = makeRequest(theCase);
  if (!request)
    return *finding.blame;
  request->options.seconds = options.timeout;
  return refineBlame(
      *request, finding, options.tools,
      [&](const TrialRequest &each) { return runCounted(each); });
}

TrialReport Oracle::runCounted(const TrialRequest &request, double deadline) {
  TrialReport report = sandbox.run(request, deadline);
  for (auto [total, part] :
       llvm::zip_equal(totalSeconds, report.judgement.seconds))
    total += part;
  if (report.judgement.blame)
    nameCompiler(*report.judgement.blame, options.tools);
  if (!firstSeconds)
    firstSeconds = report.judgement.seconds;
  return report;
}

Judgement Oracle::judge(const Case &theCase, const JudgeOptions &judgeOptions) {
  Result<TrialRequest> request = makeRequest(theCase);
  if (!request)
    return Judgement::of(request.failure());
  request->options.seconds = options.timeout;
  request->options.depth = judgeOptions.depth;
  Judgement judgement = judge(std::move(*request), judgeOptions);
  if (judgement.verdict == Verdict::Timeout && judgeOptions.confirm &&
      judgeOptions.confirmsHangs)
    return confirmHang(theCase, std::move(judgement), judgeOptions);
  return judgement;
}

Judgement Oracle::judge(TrialRequest request,
                        const JudgeOptions &judgeOptions) {
  request.options.wantsExpected = judgeOptions.wantsExpected;
  request.options.keepFolder = judgeOptions.keepFolder;
  request.options.isFromTest = judgeOptions.isFromTest;
  for (auto [index, step] : llvm::enumerate(*request.settings.schedule))
    if (options.isUsersStep && options.isUsersStep(step.text))
      request.options.usersSteps.insert(index);

  StageSeconds before = totalSeconds;
  auto run = [&](const TrialRequest &each) { return runCounted(each); };
  TrialReport report = run(request);
  Verdict verdict = report.judgement.verdict;
  bool slow =
      report.judgement.cause == harnessTimeoutCause && !judgeOptions.isFromTest;
  // A process that an earlier case has damaged can fail in any way.
  bool doubtful =
      verdict == Verdict::OwnFault || verdict == Verdict::InvalidCase;
  bool repeats = isFinding(verdict) && verdict != Verdict::Timeout &&
                 judgeOptions.confirmsFindings;
  if (isFinding(verdict) || report.judgement.coverage.depth == Depth::Run)
    request.options.depth = Depth::Run;
  if (judgeOptions.confirm && (repeats || slow || doubtful)) {
    sandbox.isolateNextTrial();
    if (slow)
      request.options.seconds = options.timeout * confirmationFactor;
    TrialReport second =
        runCounted(request, slow ? options.deadline : HUGE_VAL);
    if (!repeats || isFinding(second.judgement.verdict))
      report = std::move(second);
    else
      report.judgement.flaky = true;
    request.options.depth = Depth::Run;
  }

  Judgement judgement = report.judgement;
  // Tracing a pass that hangs would only wait it out once more.
  bool isPlain = judgement.verdict == Verdict::Timeout && judgement.blame &&
                 judgement.blame->step != getStepName(Step::script(""));
  if (judgeOptions.blame && isFinding(judgement.verdict) && !isPlain) {
    if (!judgement.flaky)
      judgement = assignBlame(request, std::move(report), options.tools, run,
                              judgeOptions.findsRewrite);
    else if (!judgement.blame)
      judgement.blame = Blame{"unknown", {}, {}, "the failure did not recur"};
  }
  // A lost process takes the reference's values with it.
  if (judgeOptions.wantsExpected && !judgement.expected &&
      isFinding(judgement.verdict)) {
    request.options.goal = TrialGoal::Expectation;
    judgement.expected = run(request).judgement.expected;
  }
  std::ranges::transform(totalSeconds, before, judgement.seconds.begin(),
                         std::minus());
  return judgement;
}

/// Whether `again`, a trial with more time, is stuck where `timeout` was. IR
/// that grows for ever may use up the memory or the stack first.
static bool isSameHang(const Judgement &timeout, const Judgement &again) {
  bool ranAway = !timeout.symptom.earlyStop.value_or("").empty();
  if (again.verdict != Verdict::Timeout &&
      !(ranAway && again.verdict == Verdict::CompilerCrash))
    return false;
  return again.symptom.stage == timeout.symptom.stage &&
         (!again.blame || !timeout.blame ||
          (again.blame->place.index == timeout.blame->place.index &&
           again.blame->place.inLowering == timeout.blame->place.inLowering));
}

Judgement Oracle::confirmHang(const Case &theCase, Judgement timeout,
                              const JudgeOptions &judgeOptions) {
  HangHistory &history = options.history->hangs;
  std::string pattern = timeout.symptom.earlyStop.value_or("");
  std::string kind = timeout.getBucket() + pattern;
  if (history.confirmed.contains(kind))
    return timeout;
  TrialRequest request = *makeRequest(theCase);
  request.options.stopsEarly = false;
  TrialReport report;
  // The end of a campaign may cut the long wait short, but not the usual one.
  for (bool isLong : {false, true}) {
    if (!isLong && !timeout.symptom.earlyStop)
      continue;
    sandbox.isolateNextTrial();
    request.options.seconds =
        options.timeout * (isLong ? confirmationFactor : 1);
    report = runCounted(request, isLong ? options.deadline : HUGE_VAL);
    if (report.judgement.cause == interruptedCause) {
      timeout.message += "; the run ended before it could be given longer";
      return timeout;
    }
    if (!isSameHang(timeout, report.judgement)) {
      history.finite.insert(pattern);
      request.options.seconds = options.timeout * confirmationFactor;
      return judge(std::move(request), judgeOptions);
    }
    if (report.judgement.verdict != Verdict::Timeout)
      break;
  }
  history.confirmed.insert(kind);
  if (report.judgement.verdict == Verdict::Timeout)
    timeout.message = report.judgement.message +
                      (pattern.empty() ? ""
                                       : "; the pattern " + pattern +
                                             " applies again and again");
  // A kernel's hang is blamed by the interpreter, which needs the time to give
  // up.
  if (judgeOptions.blame && timeout.symptom.stage == Stage::Execution)
    timeout.blame =
        assignBlame(
            request, std::move(report), options.tools,
            [&](const TrialRequest &each) { return runCounted(each); },
            judgeOptions.findsRewrite)
            .blame;
  return timeout;
}
