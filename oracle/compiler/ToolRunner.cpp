#include "oracle/compiler/ToolRunner.h"

#include "oracle/compiler/Batch.h"
#include "oracle/support/Wire.h"
#include "oracle/support/WorkerPool.h"

using namespace llvm;
using namespace tilefuzz;

ToolRun ToolRunner::runAnew(const ToolCall &call, double deadline) const {
  if (runsAlone || call.batching == Batching::None)
    return runAlone(call, deadline);
  ToolCall kind{call.command};
  if (call.batching == Batching::SamePasses)
    kind = {call.command, "", call.passes, call.script};
  auto serve = [&](ArrayRef<std::string> requests) {
    std::vector<ToolCall> calls;
    for (const std::string &request : requests)
      calls.push_back(wire::decode<ToolCall>(request));
    std::vector<std::string> replies;
    for (const std::optional<ToolRun> &run : runTogether(calls))
      replies.push_back(wire::encode(run));
    return replies;
  };
  auto run = wire::decode<std::optional<ToolRun>>(
      WorkerPool::share(wire::encode(kind), wire::encode(call), serve));
  return run ? std::move(*run) : runAlone(call, deadline);
}

ToolRun ToolRunner::run(const ToolCall &call, double deadline) {
  constexpr size_t mostBytes = 4 << 20;
  std::string key =
      wire::encode(ToolCall{call.command, call.input, call.passes, call.script,
                            Batching::None, 0, call.logsActions});
  // A run that was out of time says nothing of one that has longer.
  if (auto found = earlier.find(key);
      found != earlier.end() &&
      (found->second.ending.kind != Ending::Kind::OutOfTime ||
       found->second.seconds >= call.seconds)) {
    ToolRun run = found->second;
    run.seconds = 0;
    return run;
  }
  ToolRun run = runAnew(call, deadline);
  if (run.ending.kind == Ending::Kind::Interrupted ||
      run.ending.cameFromOutside())
    return run;
  if (earlierBytes > mostBytes)
    forget();
  earlierBytes += key.size() + run.output.size() + run.errors.size();
  ToolRun &kept = earlier[key] = run;
  kept.seconds = call.seconds;
  return run;
}
