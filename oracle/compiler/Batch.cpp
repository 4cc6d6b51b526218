#include "oracle/compiler/Batch.h"

#include "oracle/compiler/Crash.h"
#include "oracle/compiler/JointCode.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace tilefuzz;

using Runs = std::vector<std::optional<ToolRun>>;

static constexpr StringLiteral chunkSeparator = "// -----\n";

/// Where their passes differ, each program names its own, as MLIR's crash
/// reproducers do.
static ToolCall joinCalls(ArrayRef<ToolCall> calls, ScriptFiles &scripts) {
  ToolCall joint{calls.front().command};
  joint.command.emplace_back("--split-input-file");
  bool areAlike = all_of(calls, [&](const ToolCall &call) {
    return call.passes == calls.front().passes &&
           call.script == calls.front().script;
  });
  if (areAlike) {
    joint.passes = calls.front().passes;
    joint.script = calls.front().script;
  } else {
    joint.command.emplace_back("--run-reproducer");
  }
  if (calls.front().batching == Batching::Translation)
    joint.command.push_back("--output-split-marker=" +
                            chunkSeparator.rtrim().str());
  joint.seconds = 0;
  raw_string_ostream input(joint.input);
  ListSeparator separator(chunkSeparator);
  for (const ToolCall &call : calls) {
    joint.seconds = std::max(joint.seconds, call.seconds);
    input << separator;
    if (!areAlike) {
      input << "{-# external_resources: { mlir_reproducer: { pipeline: \"";
      printEscapedString(scripts.getPipeline(call), input);
      input << "\", disable_threading: true, verify_each: true } } #-}\n";
    }
    input << call.input << "\n";
  }
  return joint;
}

static bool dumpsInput(const ToolCall &call) {
  return StringRef(call.passes).starts_with(firstDumpPass);
}

/// `started` says how many calls dumped their input before the process was
/// lost. A wrong guess at the culprit costs only time.
static Runs runAroundCulprit(ArrayRef<ToolCall> calls, size_t started) {
  size_t culprit = 0;
  for (size_t dumps = 0; culprit < calls.size(); ++culprit)
    if (dumpsInput(calls[culprit]) && ++dumps == started)
      break;
  if (culprit == calls.size())
    return Runs(calls.size());
  // The output of those before it was lost with the process.
  Runs runs = runTogether(calls.take_front(culprit));
  runs.emplace_back();
  append_range(runs, runTogether(calls.drop_front(culprit + 1)));
  return runs;
}

static Runs runAsChunks(ArrayRef<ToolCall> calls) {
  Runs runs(calls.size());
  ScriptFiles scripts;
  ToolRun joint = runQuickly(joinCalls(calls, scripts));
  SmallVector<StringRef> outputs;
  SmallVector<StringRef> pieces;
  StringRef(joint.output).split(outputs, chunkSeparator);
  StringRef(joint.errors).split(pieces, firstDumpHeading);
  // One for each call that dumps its input, if that was parsed.
  ArrayRef<StringRef> logs = ArrayRef(pieces).drop_front();
  // A sanitizer may report a fault only where it first sees it.
  if (hasSanitizerReport(joint.errors))
    return runs;
  if (!joint.succeeded() && !joint.declined())
    return runAroundCulprit(calls, logs.size());
  if (outputs.size() != calls.size())
    return runs;

  size_t dumping = count_if(calls, dumpsInput);
  size_t failedDumping = 0;
  size_t failedOthers = 0;
  for (auto [call, output] : zip_equal(calls, outputs))
    (dumpsInput(call) ? failedDumping : failedOthers) += output.trim().empty();
  bool allHaveLogs = logs.size() == dumping;
  if (!allHaveLogs && logs.size() + failedDumping != dumping)
    return runs;
  for (auto [call, run, output] : zip_equal(calls, runs, outputs)) {
    bool hasFailed = output.trim().empty();
    std::string log;
    if (dumpsInput(call) && (allHaveLogs || !hasFailed))
      log = (firstDumpHeading + logs.consume_front()).str();
    // The complaint in a log may be that of a later call without one.
    if (!hasFailed || (allHaveLogs && failedOthers == 0))
      run = {{Ending::Kind::Exited, hasFailed},
             output.str(),
             std::move(log),
             joint.seconds / calls.size()};
  }
  return runs;
}

static Runs runAsOneModule(ArrayRef<ToolCall> calls) {
  Runs runs(calls.size());
  ToolCall call{.command = calls.front().command, .seconds = 0};
  for (StringRef flag : jointCodeFlags)
    call.command.push_back(flag.str());
  std::vector<StringRef> modules;
  for (const ToolCall &each : calls) {
    modules.emplace_back(each.input);
    call.seconds = std::max(call.seconds, each.seconds);
  }
  call.input = joinCode(modules);
  ToolRun joint = runQuickly(call);
  for (auto [index, run] : enumerate(runs))
    if (std::optional<std::string> object =
            joint.succeeded() ? cutOutCode(joint.output, index) : std::nullopt)
      run = {{}, std::move(*object), "", joint.seconds / calls.size()};
  return runs;
}

Runs tilefuzz::runTogether(ArrayRef<ToolCall> calls) {
  if (calls.size() < 2)
    return Runs(calls.size());
  return calls.front().batching == Batching::Code ? runAsOneModule(calls)
                                                  : runAsChunks(calls);
}
