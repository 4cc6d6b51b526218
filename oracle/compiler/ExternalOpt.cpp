#include "oracle/compiler/ExternalOpt.h"

#include "oracle/case/Pipelines.h"
#include "oracle/compiler/ForeignIr.h"
#include "oracle/compiler/OlderForms.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace tilefuzz;

static constexpr StringLiteral genericFlag = "--mlir-print-op-generic";

static Failure lacks(const Twine &message, StringRef cause = lackedOpCause) {
  return {Verdict::Unsupported, cause.str(), message.str()};
}

std::string ExternalOpt::print(ModuleOp module, std::string &inOurSpelling) {
  if (!wantsGeneric)
    wantsGeneric = hasUnregisteredOps(module);
  OwningOpRef<ModuleOp> older = rewriteForOlder(module, program.olderForms);
  inOurSpelling = printForOthers(older ? *older : module);
  hasResources |= StringRef(inOurSpelling).contains("dialect_resources");
  return respellForOlder(inOurSpelling, program.olderForms);
}

ToolCall ExternalOpt::makeCall(ArrayRef<Step> steps, std::string input,
                               const StepRequest &request) const {
  const auto *script = llvm::find_if(steps, std::mem_fn(&Step::isScript));
  ToolCall call = program.makeCall(script == steps.end() ? Step() : *script,
                                   std::move(input), request.seconds);
  bool dumps = program.dumps && !hasResources;
  std::vector<std::string> passes;
  // Standard error has no buffer, so a dump is dear.
  if (dumps && (request.wantsIr || !program.isOurVersion))
    passes.push_back(firstDumpPass.str());
  for (const Step &step : steps) {
    if (request.wantsIr && &step != steps.begin())
      passes.push_back(laterDumpPass.str());
    if (!step.text.empty())
      passes.push_back(getPasses(step));
  }
  call.passes = llvm::join(passes, ",");
  call.command.emplace_back("--mlir-disable-threading");
  if (dumps)
    llvm::append_values(call.command, "--mlir-print-local-scope",
                        "--mlir-print-assume-verified");
  if (wantsGeneric.value_or(false))
    llvm::append_values(call.command, "--allow-unregistered-dialect",
                        genericFlag.str());
  if (request.attempts)
    call.command.push_back(
        "--mlir-debug-counter=apply-pattern-skip=0,apply-pattern-count=" +
        std::to_string(*request.attempts));
  else if (dumps)
    call.batching = program.batching;
  return call;
}

bool ExternalOpt::isReadAlike(StringRef theirs, StringRef ours,
                              MLIRContext &context) const {
  if (theirs.trim() == ours.trim())
    return true;
  Result<OwningOpRef<ModuleOp>> module =
      parseFromOthers(theirs, program.olderForms, context);
  // What we cannot read says nothing against it, and the properties of an op
  // that we do not know may gain their defaults.
  return !module || *wantsGeneric || printForOthers(**module) == ours;
}

std::optional<Failure> ExternalOpt::share(ModuleOp module, double seconds) {
  if (!ir.text.empty())
    return std::nullopt;
  std::string ours;
  ToolCall call = makeCall({}, print(module, ours), {{}, seconds});
  ToolRun run = caller(call);
  if (run.declined())
    return lacks(program.path +
                 " cannot read the program: " + run.getComplaint());
  if (!run.succeeded())
    return run.explainLoss(call, frames);
  if (StringRef(run.output).trim().empty())
    return Failure::unsupported(program.path + " printed nothing");
  if (!isReadAlike(run.output, ours, *module.getContext()))
    return lacks(program.path + " reads the program differently from LLVM 22");
  ir.text = StringRef(run.output).trim();
  return std::nullopt;
}

/// The IR that a run has dumped: its input, and then that after each step.
static std::vector<StringRef> findDumps(StringRef errors) {
  std::vector<StringRef> dumps;
  if (!errors.contains(firstDumpHeading))
    return dumps;
  for (StringRef dump :
       llvm::split(errors.split(firstDumpHeading).second, laterDumpHeading)) {
    // Only the line that closes the module starts with a brace.
    size_t end = dump.find("\n}");
    if (end == StringRef::npos)
      break;
    dumps.push_back(dump.take_front(dump.find('\n', end + 1)));
  }
  return dumps;
}

ExternalOpt::Outcome ExternalOpt::explain(const Step &step,
                                          const ToolCall &call,
                                          const ToolRun &run) {
  bool hasStarted = StringRef(run.errors).contains(firstDumpHeading);
  if (StringRef(run.errors).contains(nestingComplaint) &&
      program.takesOnlyAsFlag(step, call.seconds, caller)) {
    ToolCall asFlag = program.makeFlagCall(step, call.input, call.seconds);
    asFlag.command.insert(asFlag.command.end() - 1,
                          call.command.begin() + 1 + program.flags.size(),
                          call.command.end());
    ToolRun again = caller(asFlag);
    if (again.succeeded())
      return std::optional(again.output);
    return again.declined() ? Failure::refused(again.getComplaint())
                            : again.explainLoss(call, frames);
  }
  if (!run.declined())
    return run.explainLoss(call, frames);
  if (!hasStarted || step.isScript())
    if (std::optional<std::string> complaint =
            program.findComplaint(step, call.seconds, caller))
      return lacks(program.path + " does not take the step: " + *complaint,
                   lackedStepCause);
  // The IR is invalid if the step succeeds once that version's verifier is off.
  ToolCall unverified = call;
  unverified.batching = Batching::None;
  std::erase(unverified.command, genericFlag.str());
  llvm::append_values(unverified.command, "--verify-each=false",
                      genericFlag.str());
  std::string error = run.getComplaint();
  if (caller(unverified).succeeded())
    return Failure{Verdict::InvalidIr, generalizeMessage(error),
                   "the IR fails the verifier: " + error};
  return Failure::refused(error);
}

/// Gives at least the first step its outcome.
void ExternalOpt::runAhead(StepRequest request, ModuleOp module) {
  std::string ours;
  std::string input = ir.text.empty() ? print(module, ours) : ir.text;
  // The sequences of two scripts would clash.
  unsigned scripts = 0;
  ArrayRef<Step> steps = request.steps.take_while(
      [&](const Step &step) { return (scripts += step.isScript()) < 2; });
  if (!program.dumps || hasResources)
    steps = steps.take_front();
  ToolCall call = makeCall(steps, input, request);
  ToolRun run = caller(call);
  std::vector<StringRef> dumps = findDumps(run.errors);
  if (ir.text.empty() && !dumps.empty() &&
      isReadAlike(dumps.front(), ours, *module.getContext()))
    ir.text = dumps.front();
  if (ir.text.empty() && !request.wantsIr && run.succeeded() &&
      program.isOurVersion)
    ir.text = input;
  if (std::optional<Failure> failure = share(module, request.seconds))
    return outcomes.push_back(*failure);

  if (request.wantsIr && dumps.size() <= steps.size())
    for (StringRef dump : ArrayRef(dumps).drop_front(!dumps.empty()))
      outcomes.emplace_back(std::optional(dump.str()));
  if (run.succeeded() &&
      (!request.wantsIr || outcomes.size() + 1 == steps.size())) {
    outcomes.resize(steps.size() - 1, std::optional<std::string>());
    outcomes.emplace_back(std::optional(std::move(run.output)));
  } else if (!request.wantsIr) {
    request.wantsIr = true;
    runAhead(request, module);
  } else if (steps.size() == 1) {
    outcomes.push_back(explain(steps.front(), call, run));
  } else if (run.ending.kind == Ending::Kind::OutOfTime && !dumps.empty()) {
    // The dumps tell which step it was, and a hang is not waited out twice.
    outcomes.emplace_back(run.explainLoss(call, frames));
  } else if (outcomes.empty()) {
    request.steps = steps.take_front();
    runAhead(request, module);
  }
}

/// Custom syntax is tried first, because it changes with the meaning of an op.
std::optional<Failure> ExternalOpt::read(OwningOpRef<ModuleOp> &module,
                                         double seconds) {
  MLIRContext &context = *module->getContext();
  Result<OwningOpRef<ModuleOp>> whole =
      parseFromOthers(ir.text, program.olderForms, context);
  if (whole) {
    module = std::move(*whole);
    ir.legibility = Legibility::Whole;
    return std::nullopt;
  }
  ToolCall call = makeCall({}, ir.text, {{}, seconds});
  if (!*wantsGeneric)
    call.command.push_back(genericFlag.str());
  ToolRun run = caller(call);
  if (!run.succeeded() || ir.text.empty())
    return Failure::unsupported(
        "LLVM 22 cannot read what " + program.path +
        " printed, and nor can that program: " + whole.failure().message);
  OwningOpRef<ModuleOp> foreign = parseForeignIr(run.output, context);
  ir.legibility = foreign ? Legibility::Foreign : Legibility::Unread;
  if (foreign)
    module = std::move(foreign);
  return std::nullopt;
}

Result<bool> ExternalOpt::run(const StepRequest &request,
                              OwningOpRef<ModuleOp> &module) {
  if (outcomes.empty())
    runAhead(request, *module);
  Outcome outcome = std::move(outcomes.front());
  outcomes.pop_front();
  lastInput = ir.text;
  if (!outcome)
    return outcome.failure();
  if (*outcome && StringRef(**outcome).trim() == ir.text)
    return false;
  ir.legibility = Legibility::Unread;
  if (*outcome)
    ir.text = StringRef(**outcome).trim();
  if (request.wantsIr)
    if (std::optional<Failure> failure = read(module, request.seconds))
      return *failure;
  return true;
}

/// The pattern of the attempt that `line` of a log begins, if it begins one.
static std::optional<std::string> findBegunPattern(StringRef line) {
  if (!line.contains(" begins ") || !line.contains("`apply-pattern pattern: "))
    return std::nullopt;
  std::string name = cleanPatternName(line.split("pattern: ").second);
  // The op follows, in brackets.
  return name.substr(0, name.find(" ("));
}

std::vector<std::string> ExternalOpt::listAttempts(const Step &step,
                                                   double seconds) const {
  ToolCall call = makeCall(step, lastInput, {{}, seconds});
  call.batching = Batching::None;
  call.command.emplace_back("--log-actions-to=-");
  std::vector<std::string> patterns;
  ToolRun run = caller(call);
  for (StringRef line : llvm::split(run.output, '\n'))
    if (std::optional<std::string> pattern = findBegunPattern(line))
      patterns.push_back(std::move(*pattern));
  return patterns;
}

std::optional<std::string>
ExternalOpt::findCrashedPattern(const Step &step, double seconds) const {
  ToolCall call = makeCall(step, lastInput, {{}, seconds});
  call.batching = Batching::None;
  call.logsActions = true;
  std::vector<std::string> running;
  ToolRun run = caller(call);
  for (StringRef line : llvm::split(run.output, '\n')) {
    if (std::optional<std::string> pattern = findBegunPattern(line))
      running.push_back(std::move(*pattern));
    else if (line.contains(" completed `apply-pattern`") && !running.empty())
      running.pop_back();
  }
  // Printing an op for the log may itself have crashed, before the attempt.
  if (running.empty() || running.back().empty() ||
      !StringRef(run.output).ends_with("\n"))
    return std::nullopt;
  return running.back();
}
