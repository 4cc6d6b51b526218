// What a process keeps warm from one trial to the next.

#ifndef TILEFUZZ_ORACLE_JUDGE_WORKBENCH_H
#define TILEFUZZ_ORACLE_JUDGE_WORKBENCH_H

#include "oracle/case/Context.h"
#include "oracle/execute/Emulator.h"
#include "oracle/judge/Trial.h"
#include "oracle/schedule/StepRunner.h"

namespace tilefuzz {

class Workbench {
public:
  Workbench(const Tools &tools, mlir::MLIRContext &context)
      : tools(tools), context(context), runner(context),
        emulated(Target::Sme, tools.qemu), native(Target::Host, ""),
        probe(emulated, context) {}

  Guest &getGuest(Target target) {
    return target == Target::Sme ? emulated : native;
  }
  double getGuestSeconds() const {
    return emulated.getCpuSeconds() + native.getCpuSeconds();
  }

  const Tools &tools;
  mlir::MLIRContext &context;
  StepRunner runner;
  Guest emulated;
  Guest native;
  EmulatorProbe probe;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_JUDGE_WORKBENCH_H
