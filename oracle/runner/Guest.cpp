#include "oracle/runner/Guest.h"

#include "oracle/guest/Protocol.h"
#include "oracle/support/Wire.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FormatVariadic.h"

#include <csignal>
#include <thread>

using namespace llvm;
using namespace tilefuzz;

std::optional<Failure> Guest::start() {
  // Long enough for a board to start again.
  constexpr double outageSeconds = 60;
  constexpr double longestPause = 4;
  double deadline = getWallSeconds() + outageSeconds;
  for (double pause = 0.1; !outage; pause = std::min(2 * pause, longestPause)) {
    Result<Connection> opened = Connection::open(target, runner);
    if (opened) {
      abilities = opened->abilities;
      connection = std::move(*opened);
      return std::nullopt;
    }
    if (!runner.isRemote())
      return opened.failure();
    if (getWallSeconds() > deadline)
      outage = opened.failure();
    std::this_thread::sleep_for(std::chrono::duration<double>(pause));
  }
  return outage;
}

Result<Abilities> Guest::getAbilities() {
  if (std::optional<Failure> failure = abilities ? std::nullopt : start())
    return *failure;
  return *abilities;
}

void Guest::stop() {
  earlierCpuSeconds = getCpuSeconds();
  reportedCpuSeconds = 0;
  connection.reset();
  imageSent = false;
}

double Guest::getCpuSeconds() const {
  return earlierCpuSeconds +
         std::max(reportedCpuSeconds,
                  connection ? connection->getProcess().getCpuSeconds() : 0);
}

void Guest::load(std::string newObject, bool confinesSve) {
  object = std::move(newObject);
  detours = Detours(confinesSve);
  imageSent = false;
}

std::optional<Failure> Guest::sendImage() {
  Result<Image> image = target == Target::Sme
                            ? detours.link(object, connection->space)
                            : link(object, connection->space, 0);
  if (!image)
    return image.failure();
  connection->send(wire::encode(std::tuple(
      guest::Command::Load, image->entryOffset, image->code, image->data)));
  imageSent = true;
  return std::nullopt;
}

static Failure describeEnding(Ending ending, double seconds) {
  if (ending.kind == Ending::Kind::OutOfTime)
    return describeTimeout(seconds);
  return {Verdict::RuntimeCrash, ending.describe(),
          "the guest died (" + ending.describe() + ")"};
}

Result<Execution> Guest::run(const Call &call, double seconds) {
  constexpr unsigned mostAttempts = 8;
  Call asked = call;
  // The host need not have scalable vectors at all.
  if (target == Target::Host)
    asked.lengths = {0, 0};
  std::string request = encodeRequest(asked, seconds);
  // The guest's own limit comes first, unless the kernel has damaged it.
  double patience = runner.isRemote() ? 2 * seconds + 10 : seconds + 1;
  scope_exit forgetKills([&, kills = Child::outsideKills] {
    if (runner.isRemote())
      Child::outsideKills = kills;
  });
  Ending last;
  for (unsigned attempt = 0; attempt < mostAttempts; ++attempt) {
    if (std::optional<Failure> failure = connection ? std::nullopt : start())
      return *failure;
    if (std::optional<Failure> failure = imageSent ? std::nullopt : sendImage())
      return *failure;
    connection->send(request);
    if (std::optional<std::string> reply = connection->receive(patience)) {
      Result<Execution> execution = decodeReply(call, seconds, *reply);
      if (execution)
        reportedCpuSeconds = execution->cpuSeconds;
      else
        stop();
      return execution;
    }
    Ending earlier = std::exchange(last, connection->getProcess().stop());
    stop();
    // A kernel can kill its guest, but no network does so twice in one way.
    bool crashesAgain = last.kind == Ending::Kind::Signalled &&
                        earlier.kind == last.kind &&
                        earlier.code == last.code && !last.cameFromOutside() &&
                        last.code != SIGPIPE;
    if (!runner.isRemote() || crashesAgain)
      return describeEnding(last, seconds);
  }
  return Failure::ownFault(
      formatv("the runner lost the guest {0} times in one call ({1})",
              mostAttempts, last.describe()));
}
