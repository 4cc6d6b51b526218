#include "oracle/judge/Oracle.h"

#include "oracle/case/Pipelines.h"
#include "oracle/compiler/Overrides.h"
#include "oracle/judge/Blame.h"

using namespace tilefuzz;

static constexpr double confirmationFactor = 10;

static Result<TrialRequest> makeRequest(const Case &given) {
  Case theCase = given.clone();
  completeCase(theCase);
  llvm::Expected<Schedule> steps = splitSteps(*theCase.schedule);
  if (!steps)
    return Failure::unsupported(toString(steps.takeError()));
  theCase.schedule = std::move(*steps);

  // With locations, so that messages point into the user's file.
  TrialRequest request{theCase};
  llvm::raw_string_ostream stream(request.program);
  theCase.program->print(
      stream, mlir::OpPrintingFlags().printGenericOpForm().enableDebugInfo());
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
  return refineBlame(*request, finding, [&](const TrialRequest &each) {
    return runCounted(each);
  });
}

TrialReport Oracle::runCounted(const TrialRequest &request) {
  TrialReport report = sandbox.run(request);
  for (auto [total, part] :
       llvm::zip_equal(totalSeconds, report.judgement.seconds))
    total += part;
  return report;
}

static bool ranOutOfTime(const Judgement &judgement) {
  return judgement.verdict == Verdict::Timeout ||
         judgement.cause == harnessTimeoutCause;
}

Judgement Oracle::judge(const Case &theCase, const JudgeOptions &judgeOptions) {
  Result<TrialRequest> request = makeRequest(theCase);
  if (!request)
    return Judgement::of(request.failure());
  request->options.seconds = options.timeout;
  request->options.wantsExpected = judgeOptions.wantsExpected;
  request->options.keepFolder = judgeOptions.keepFolder;

  for (auto [index, step] : llvm::enumerate(*request->settings.schedule))
    if (options.isUsersStep && options.isUsersStep(step.text))
      request->options.usersSteps.insert(index);

  StageSeconds seconds{};
  auto runUntil = [&](const TrialRequest &each, double deadline) {
    TrialReport report = sandbox.run(each, deadline);
    for (auto [own, total, part] :
         llvm::zip_equal(seconds, totalSeconds, report.judgement.seconds)) {
      own += part;
      total += part;
    }
    return report;
  };
  auto run = [&](const TrialRequest &each) { return runUntil(each, HUGE_VAL); };
  TrialReport report = run(*request);
  bool slow = ranOutOfTime(report.judgement);
  // A process that an earlier case has damaged can fail in any way.
  bool doubtful = report.judgement.verdict == Verdict::OwnFault ||
                  report.judgement.verdict == Verdict::InvalidCase;
  bool repeats = isFinding(report.judgement.verdict)
                     ? judgeOptions.confirmsFindings
                     : slow;
  if (judgeOptions.confirm && (repeats || doubtful)) {
    sandbox.restart();
    if (slow)
      request->options.seconds *= confirmationFactor;
    TrialReport second = runUntil(*request, slow ? options.deadline : HUGE_VAL);
    bool wasCutShort = second.judgement.cause == interruptedCause;
    if (wasCutShort)
      report.judgement.message +=
          "; the run ended before it could be given longer";
    else if (slow || doubtful || isFinding(second.judgement.verdict))
      report = std::move(second);
    else
      report.judgement.flaky = true;
    // A compiler's hang need not be waited out again at length. A kernel's is
    // blamed by the interpreter, which needs the time to give up.
    if (ranOutOfTime(report.judgement) &&
        (wasCutShort || report.judgement.symptom.stage != Stage::Execution))
      request->options.seconds = options.timeout;
  }

  Judgement judgement = report.judgement;
  // Tracing a pass that hangs would only wait it out once more.
  bool isPlain = judgement.verdict == Verdict::Timeout && judgement.blame &&
                 judgement.blame->step != getStepName(Step::script(""));
  if (judgeOptions.blame && isFinding(judgement.verdict) && !isPlain) {
    if (!judgement.flaky)
      judgement = assignBlame(*request, std::move(report), run,
                              judgeOptions.findsRewrite);
    else if (!judgement.blame)
      judgement.blame = Blame{"unknown", {}, {}, "the failure did not recur"};
  }
  // A lost process takes the reference's values with it.
  if (judgeOptions.wantsExpected && !judgement.expected &&
      isFinding(judgement.verdict)) {
    request->options.goal = TrialGoal::Expectation;
    judgement.expected = run(*request).judgement.expected;
  }
  judgement.seconds = seconds;
  return judgement;
}
