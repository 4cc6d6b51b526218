#include "oracle/compiler/ToolCall.h"

#include "oracle/compiler/Crash.h"
#include "oracle/support/Terminal.h"
#include "oracle/support/Text.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

#include <sys/mman.h>
#include <unistd.h>

using namespace llvm;
using namespace tilefuzz;

bool ToolRun::succeeded() const {
  return ending.kind == Ending::Kind::Exited && ending.code == 0 &&
         !hasSanitizerReport(errors);
}

bool ToolRun::declined() const {
  return ending.kind == Ending::Kind::Exited && ending.code != 0 &&
         !hasCrashReport(errors);
}

std::string ToolRun::getComplaint() const {
  StringRef text = errors;
  if (text.contains("error: "))
    text = text.split("error: ").second;
  // What is left of a dump of the IR says nothing.
  if (text.starts_with(firstDumpHeading))
    text = text.rsplit("\n}\n").second;
  text = text.trim().split('\n').first;
  return text.empty() ? ending.describe() : text.str();
}

Failure ToolRun::explainLoss(const ToolCall &call,
                             std::vector<std::string> &frames) const {
  const std::string &program = call.command.front();
  if (ending.kind == Ending::Kind::OutOfTime)
    return {Verdict::Timeout, "compilation",
            formatv("{0} did not finish in {1} s", program, call.seconds)};
  frames = getTopFramesOfDump(errors);
  Failure crash = describeCrash(program, ending, errors);
  crash.message += describeFrames(frames);
  return crash;
}

std::string ScriptFiles::getPipeline(const ToolCall &call) {
  std::string pipeline = "builtin.module(" + call.passes + ")";
  if (call.script.empty())
    return pipeline;
  int file = memfd_create("tilefuzz-script", 0);
  files.emplace_back(file, /*shouldClose=*/true, /*unbuffered=*/true)
      << call.script;
  return replaceAll(pipeline, scriptPlaceholder,
                    formatv("/proc/{0}/fd/{1}", getpid(), file).str());
}

static constexpr const char *noSymbolizer = "LLVM_DISABLE_SYMBOLIZATION";

static ToolRun runProgram(const ToolCall &call, double deadline) {
  ScriptFiles scripts;
  std::vector<std::string> command = call.command;
  if (!call.passes.empty())
    command.push_back("--pass-pipeline=" + scripts.getPipeline(call));
  // LLVM buffers what it writes to anything but a terminal.
  std::optional<Terminal> log;
  if (call.logsActions)
    command.push_back("--log-actions-to=" + log.emplace().getPath());
  // Whoever gets the run counts its time.
  SaveAndRestore uncounted(Child::programSeconds);
  Expected<std::unique_ptr<Child>> child = Child::spawn(command, call.input);
  if (!child)
    return {{Ending::Kind::Exited, 127}, "", toString(child.takeError())};
  Ending ending = (*child)->finish(call.seconds, [&] {
    if (log)
      log->read();
    return getWallSeconds() > deadline ? Expect::NoReply : Expect::Work;
  });
  return {ending, log ? log->read() : (*child)->getOutput(),
          (*child)->getErrors(1 << 28), (*child)->getCpuSeconds()};
}

/// Without a symbolizer, a stack dump names the exported functions, as ours of
/// the built-in compiler do, and takes no time.
ToolRun tilefuzz::runQuickly(const ToolCall &call, double deadline) {
  if (getenv(noSymbolizer))
    return runProgram(call, deadline);
  setenv(noSymbolizer, "1", /*replace=*/0);
  ToolRun run = runProgram(call, deadline);
  unsetenv(noSymbolizer);
  return run;
}

ToolRun tilefuzz::runAlone(const ToolCall &call, double deadline) {
  ToolRun run = runQuickly(call, deadline);
  if (call.logsActions ||
      !StringRef(run.errors).contains("Stack dump without symbol names") ||
      !getTopFramesOfDump(run.errors).empty())
    return run;
  ToolRun again = runProgram(call, deadline);
  again.seconds += run.seconds;
  return again.ending.kind == run.ending.kind ? again : run;
}
