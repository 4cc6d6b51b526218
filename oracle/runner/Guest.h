// Runs object files in a long-lived guest, and restarts it when it dies.

#ifndef TILEFUZZ_ORACLE_RUNNER_GUEST_H
#define TILEFUZZ_ORACLE_RUNNER_GUEST_H

#include "oracle/compiler/Cpu.h"
#include "oracle/runner/Call.h"
#include "oracle/runner/Linker.h"
#include "oracle/support/Child.h"

namespace tilefuzz {

class Guest {
public:
  /// `qemu` is not used for `Target::Host`.
  Guest(Target target, std::string qemu)
      : target(target), qemu(std::move(qemu)) {}

  /// Makes `object` the one whose entry point `run` calls.
  void load(std::string object);
  /// Fails with a timeout after `seconds` of CPU time.
  Result<Execution> run(const Call &call, double seconds);
  /// Of every process that this guest has had.
  double getCpuSeconds() const;

  /// `run` does this when it needs to.
  std::optional<Failure> start();

private:
  std::optional<Failure> sendImage();
  void stop();

  Target target;
  std::string qemu;
  std::unique_ptr<Child> process;
  AddressSpace space;
  std::string object;
  bool imageSent = false;
  double earlierCpuSeconds = 0;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_RUNNER_GUEST_H
