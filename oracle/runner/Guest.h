// Runs object files in a long-lived guest, and restarts it when it dies.

#ifndef TILEFUZZ_ORACLE_RUNNER_GUEST_H
#define TILEFUZZ_ORACLE_RUNNER_GUEST_H

#include "oracle/runner/Call.h"
#include "oracle/runner/Connection.h"
#include "oracle/runner/Detours.h"

namespace tilefuzz {

class Guest {
public:
  Guest(Target target, Runner runner)
      : target(target), runner(std::move(runner)) {}

  /// Makes `object` the one whose entry point `run` calls. `Detours` explains
  /// `confinesSve`.
  void load(std::string object, bool confinesSve = false);
  /// Fails with a timeout after `seconds` of CPU time. If the connection to
  /// another machine drops, the call is made again.
  Result<Execution> run(const Call &call, double seconds);
  Executed getExecuted(const Execution &execution) const {
    return detours.decode(execution.flags);
  }
  /// Starts the guest, if it never was.
  Result<Abilities> getAbilities();
  const Runner &getRunner() const { return runner; }
  /// Of every process that this guest has had.
  double getCpuSeconds() const;
  /// Set once the runner has stayed out of reach for as long as it is worth
  /// waiting.
  const std::optional<Failure> &getOutage() const { return outage; }

private:
  std::optional<Failure> start();
  std::optional<Failure> sendImage();
  void stop();

  Target target;
  Runner runner;
  std::optional<Connection> connection;
  std::optional<Abilities> abilities;
  std::optional<Failure> outage;
  std::string object;
  Detours detours;
  bool imageSent = false;
  double earlierCpuSeconds = 0;
  double reportedCpuSeconds = 0;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_RUNNER_GUEST_H
