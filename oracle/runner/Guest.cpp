#include "oracle/runner/Guest.h"

#include "oracle/guest/Protocol.h"
#include "oracle/runner/OuterProducts.h"
#include "oracle/support/Installation.h"
#include "oracle/support/Wire.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilefuzz;

static_assert(guest::channelFd == Child::channelFd);

std::optional<Failure> Guest::start() {
  constexpr double startSeconds = 10;
  std::string program =
      getInstalledPath(target == Target::Sme ? "libexec/tilefuzz/guest-aarch64"
                                             : "libexec/tilefuzz/guest-host");
  if (!sys::fs::exists(program))
    return Failure::ownFault("the guest program " + program + " is missing");
  std::vector<std::string> command{program};
  if (target == Target::Sme)
    command = {qemu, "-cpu", emulatedCpu.str(), program};
  Expected<std::unique_ptr<Child>> child = Child::spawn(command);
  if (!child)
    return Failure::ownFault(toString(child.takeError()));
  std::optional<std::string> hello = (*child)->receive(startSeconds);
  if (!hello)
    return Failure::ownFault(formatv(
        "{0} did not start the guest ({1}) {2}", command.front(),
        (*child)->stop().describe(), StringRef((*child)->getErrors()).trim()));

  auto [address, symbols] =
      wire::decode<std::pair<uint64_t, std::map<std::string, uint64_t>>>(
          *hello);
  space = {address};
  space.symbols.insert(symbols.begin(), symbols.end());
  process = std::move(*child);
  return std::nullopt;
}

void Guest::stop() {
  earlierCpuSeconds = getCpuSeconds();
  process.reset();
  imageSent = false;
}

double Guest::getCpuSeconds() const {
  return earlierCpuSeconds + (process ? process->getCpuSeconds() : 0);
}

void Guest::load(std::string newObject) {
  object = std::move(newObject);
  imageSent = false;
}

std::optional<Failure> Guest::sendImage() {
  size_t detours = target == Target::Sme ? findOuterProducts(object).size() : 0;
  Result<Image> image = link(object, space, detours * detourBytes);
  if (!image)
    return image.failure();
  if (detours > 0)
    flagOuterProducts(*image);
  process->getChannel().send(wire::encode(std::tuple(
      guest::Command::Load, image->entryOffset, image->code, image->data)));
  imageSent = true;
  return std::nullopt;
}

static Failure describeEnding(Ending ending, double seconds) {
  if (ending.kind == Ending::Kind::OutOfTime)
    return {Verdict::Timeout, "execution",
            formatv("the kernel did not return in {0:f1} s", seconds)};
  return {Verdict::RuntimeCrash, ending.describe(),
          "the guest died (" + ending.describe() + ")"};
}

Result<Execution> Guest::run(const Call &call, double seconds) {
  if (!process)
    if (std::optional<Failure> failure = start())
      return *failure;
  if (!imageSent)
    if (std::optional<Failure> failure = sendImage())
      return *failure;

  process->getChannel().send(encodeRequest(call));
  std::optional<std::string> reply = process->receive(seconds);
  Result<Execution> execution = reply
                                    ? decodeReply(call, *reply)
                                    : describeEnding(process->stop(), seconds);
  if (!execution)
    stop();
  return execution;
}
