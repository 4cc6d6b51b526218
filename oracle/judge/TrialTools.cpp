// Has the user's programs do their part of a trial.

#include "oracle/case/Pipelines.h"
#include "oracle/compiler/ExternalBackend.h"
#include "oracle/compiler/ForeignIr.h"
#include "oracle/compiler/OlderForms.h"
#include "oracle/judge/TrialState.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace tilefuzz;

ToolCaller TrialState::getToolCaller() {
  return [this](ToolCall call) {
    const std::string &program = call.command.front();
    double limit = getLimit(program);
    stoppedEarly = limit < call.seconds;
    call.seconds = std::min(call.seconds, limit);
    ToolRun run = warm.callTool(call);
    progress.seconds[static_cast<size_t>(progress.stage)] += run.seconds;
    if (run.seconds > 0 && run.ending.kind != Ending::Kind::OutOfTime)
      warm.history.hangs.noteSeconds(program, run.seconds);
    report.wasDisturbed |= run.ending.cameFromOutside();
    return run;
  };
}

bool TrialState::isExternal(const Step &step, StepPlace place) const {
  return warm.tools.isExternal(getStepName(step),
                               place.inLowering && !lowersForeignIr) &&
         (!place.inLowering || place.index < options.inquiry.toolchainsShare);
}

/// An older lowering may need no such step, or do its work in another.
Step TrialState::adapt(const Step &step) const {
  if (!progress.place.inLowering)
    return step;
  return Step::passes(dropLackedOptions(step.text, [&](StringRef text) {
    return warm.history.lacked.contains(text);
  }));
}

/// `step`, and those after it that may run in the same process.
Schedule TrialState::getStepsAhead(const Step &step) const {
  Schedule ahead{adapt(step)};
  // What a wrapper does to the output of a run would be blamed on its last
  // step.
  if (options.trace &&
      (step.isScript() || warm.tools.opt.batching != Batching::AnyPasses))
    return ahead;
  StepPlace place = progress.place;
  for (const Step &next : upcoming.drop_front()) {
    ++place.index;
    bool isLacked = warm.history.lacked.contains(next.text);
    bool isNearCut =
        options.cut && report.steps.size() + ahead.size() >= options.cut->step;
    if (!isExternal(next, place) || (isLacked && !place.inLowering) ||
        (options.trace && next.isScript()) || isNearCut)
      break;
    ahead.push_back(adapt(next));
  }
  return ahead;
}

/// Says whether the step changed the IR.
Result<bool> TrialState::runExternally(const Step &step,
                                       std::optional<uint64_t> attempts) {
  StepPlace place = progress.place;
  NameSet &lacked = warm.history.lacked;
  Failure lack{Verdict::Unsupported, lackedStepCause.str(),
               warm.tools.opt.path + " does not take the step: " + step.text};
  Schedule ahead = getStepsAhead(step);
  if (!external.hasRunAhead() && ahead.front().text.empty())
    return false;
  if (!external.hasRunAhead() && lacked.contains(ahead.front().text))
    return lack;
  bool endsLowering = place.inLowering && ahead.size() == upcoming.size();
  StepRequest request{ahead, options.seconds};
  request.wantsIr = !endsLowering || !warm.tools.hasToolchain() ||
                    options.trace || options.goal != TrialGoal::Verdict ||
                    !options.keepFolder.empty() ||
                    options.inquiry.toolchainsShare <= loweringStepCount;

  progress.enter(Stage::Passes);
  if (options.inquiry.explains && attempts > 0) {
    ExternalOpt earlier = external;
    request.attempts = *attempts - 1;
    lastRight = module->clone();
    std::ignore = earlier.run(request, lastRight);
  }
  request.attempts = attempts;
  Result<bool> changed = external.run(request, module);
  progress.enter(Stage::Harness);
  frames = external.getFrames();
  if (changed) {
    progress.usedTheirCompiler |= *changed;
    return changed;
  }
  if (!step.isScript() && changed.failure().cause == lackedStepCause) {
    lacked.insert(ahead.front().text);
    return place.inLowering ? runExternally(step, attempts) : lack;
  }
  failedProgram = warm.tools.opt.path;
  // The IR that it left is not here to be shown.
  lastRight = nullptr;
  return changed;
}

/// Of the step that a trace has found at fault.
void TrialState::examineAttempts(const Step &step,
                                 std::optional<uint64_t> most) {
  if (judgement.verdict == Verdict::CompilerCrash) {
    judgement.blame->pattern =
        external.findCrashedPattern(step, options.seconds);
    return;
  }
  if (!options.inquiry.countsAttempts || judgement.verdict == Verdict::Timeout)
    return;
  StepRecord &record = report.steps.back();
  std::vector<std::string> patterns =
      external.listAttempts(step, options.seconds);
  record.attempts = std::min(most.value_or(UINT64_MAX), patterns.size());
  if (record.attempts > 0)
    record.lastPattern = patterns[record.attempts - 1];
  if (earlierPrefix)
    record.earlierAttempts =
        external.listAttempts(*earlierPrefix, options.seconds).size();
}

Result<std::string> TrialState::compileExternally() {
  ExternalBackend backend(warm.tools.backend, getToolCaller(), options.seconds);
  if (std::optional<Failure> failure = external.share(*module, options.seconds))
    return *failure;
  Result<std::string> translated = backend.translate(external.ir.text);
  frames = backend.getFrames();
  if (!translated) {
    failedProgram = warm.tools.backend.translate;
    return translated;
  }
  Result<std::string> code =
      extendCode(*translated, [&](llvm::Module &outline) {
        return completeKernel(outline);
      });
  if (!code)
    return code;
  theirCode = *code;
  if (std::optional<Failure> failure = fitMachineTo(theirCode))
    return *failure;
  if (options.inquiry.toolchainsShare == loweringStepCount + 1) {
    Result<std::unique_ptr<llvm::Module>> parsed = readTheirCode();
    return parsed ? generateObject(**parsed) : parsed.failure();
  }
  progress.usedTheirCompiler = true;
  keep("llvm.ll", [&](raw_ostream &stream) { stream << theirCode; });
  if (std::optional<Failure> failure =
          runOptimizer([&](Bisection &bisection) -> std::optional<Failure> {
            code = backend.optimize(theirCode, machine, bisection);
            frames = backend.getFrames();
            if (!backend.getCrashedPass().empty())
              progress.step.set(backend.getCrashedPass());
            if (!code)
              return code.failure();
            keep("optimized.ll", [&](raw_ostream &stream) { stream << *code; });
            return std::nullopt;
          }))
    return *failure;
  // A flag that works around a defect may be of another version than `llc`.
  NameSet &lacked = warm.history.lacked;
  while (true) {
    std::erase_if(machine.backendFlags,
                  [&](StringRef flag) { return lacked.contains(flag); });
    Result<std::string> object = backend.generateCode(*code, machine);
    frames = backend.getFrames();
    if (!object && object.failure().cause == lackedFlagCause) {
      lacked.insert(object.failure().message);
      continue;
    }
    keep("assembly.s", [&](raw_ostream &stream) {
      if (Result<std::string> assembly =
              backend.generateCode(*code, machine, CodeForm::Assembly))
        stream << *assembly;
    });
    return object;
  }
}

Result<std::unique_ptr<llvm::Module>> TrialState::readTheirCode() {
  llvm::SMDiagnostic error;
  std::unique_ptr<llvm::Module> code =
      llvm::parseAssemblyString(theirCode, error, llvmContext);
  if (!code)
    return Failure::unsupported(error.getMessage().str());
  return code;
}

bool TrialState::needsBringing(ModuleOp ir) const {
  if (warm.tools.referencePipeline.empty())
    return false;
  auto function = ir.lookupSymbol<func::FuncOp>(settings.entry);
  return function &&
         (hasUnregisteredOps(ir) || findUninterpretable(function) ||
          !isSameUpToBufferization(signature, function.getFunctionType()));
}

/// What the reference pipeline makes of `ir`. Its failure is never a finding.
Result<OwningOpRef<ModuleOp>> TrialState::bring(ModuleOp ir) {
  llvm::SaveAndRestore trusted(progress.activity, Activity::Bringing);
  OwningOpRef<ModuleOp> brought = ir.clone();
  ExternalOpt theirs(warm.tools.opt, getToolCaller());
  watch.startStep(std::nullopt);
  for (ArrayRef<Step> rest = warm.tools.referencePipeline; !rest.empty();
       rest.consume_front()) {
    ArrayRef<Step> ahead = rest.take_while([&](const Step &step) {
      return warm.tools.isExternal(getStepName(step), /*inLowering=*/false);
    });
    if (ahead.empty())
      theirs.ir = {};
    Result<bool> changed = ahead.empty()
                               ? warm.runner.run(rest.front(), *brought)
                               : theirs.run({ahead, options.seconds}, brought);
    if (!changed)
      return Failure::unsupported("the reference pipeline failed: " +
                                  changed.failure().message);
  }
  if (theirs.ir.legibility != Legibility::Whole || hasUnregisteredOps(*brought))
    return Failure::unsupported(
        "the reference pipeline leaves ops that LLVM 22 does not have");
  if (!brought->lookupSymbol<func::FuncOp>(settings.entry))
    return Failure::unsupported("the reference pipeline leaves no func.func @" +
                                settings.entry);
  return brought;
}

/// Our passes and the lowering know no more ops than the interpreter does.
LogicalResult TrialState::bringModule() {
  if (external.ir.legibility != Legibility::Whole || wasBrought ||
      !needsBringing(*module))
    return success();
  Result<OwningOpRef<ModuleOp>> brought = bring(*module);
  if (!brought)
    return conclude(brought.failure(), Stage::Harness);
  module = std::move(*brought);
  external.ir = {};
  wasBrought = true;
  return success();
}
