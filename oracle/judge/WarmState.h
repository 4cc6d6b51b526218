// What a process keeps warm from one trial to the next.

#ifndef TILEFUZZ_ORACLE_JUDGE_WARMSTATE_H
#define TILEFUZZ_ORACLE_JUDGE_WARMSTATE_H

#include "oracle/case/Context.h"
#include "oracle/compiler/StepRunner.h"
#include "oracle/judge/History.h"
#include "oracle/judge/Trial.h"
#include "oracle/runner/Emulator.h"

namespace tilefuzz {

class WarmState {
public:
  WarmState(const Tools &tools, History &history, mlir::MLIRContext &context,
            ToolCaller callTool)
      : tools(tools), history(history), context(context),
        callTool(std::move(callTool)), runner(context),
        sme(Target::Sme, tools.runner), host(Target::Host, {}),
        probe(sme, context) {}

  Guest &getGuest(Target target) { return target == Target::Sme ? sme : host; }
  double getGuestSeconds() const {
    return sme.getCpuSeconds() + host.getCpuSeconds();
  }

  const Tools &tools;
  History &history;
  mlir::MLIRContext &context;
  ToolCaller callTool;
  StepRunner runner;
  Guest sme;
  Guest host;
  EmulatorProbe probe;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_WARMSTATE_H
