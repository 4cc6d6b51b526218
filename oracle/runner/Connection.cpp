#include "oracle/runner/Connection.h"

#include "oracle/compiler/Cpu.h"
#include "oracle/guest/Protocol.h"
#include "oracle/support/Installation.h"
#include "oracle/support/Text.h"
#include "oracle/support/Wire.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace tilefuzz;

static constexpr double startSeconds = 20;

StringRef Runner::describe() const {
  return kind == Kind::Emulator  ? "the emulator"
         : kind == Kind::Command ? "the runner"
                                 : "this machine";
}

void Connection::send(std::string message) const {
  wire::write(message, guest::getChecksum(message.data(), message.size()));
  process->getChannel().send(message);
}

std::optional<std::string> Connection::receive(double seconds) {
  std::optional<std::string> message = process->receive(seconds);
  if (!message || message->size() < sizeof(uint64_t))
    return std::nullopt;
  size_t size = message->size() - sizeof(uint64_t);
  if (wire::decode<uint64_t>(message->substr(size)) !=
      guest::getChecksum(message->data(), size))
    return std::nullopt;
  message->resize(size);
  return message;
}

/// The rest of the guest's first line. A login may print others before it.
static std::optional<std::string> awaitGreeting(Child &process) {
  constexpr unsigned mostLines = 1000;
  for (unsigned count = 0; count < mostLines; ++count) {
    std::optional<std::string> line = process.receiveLine(startSeconds);
    if (!line)
      break;
    if (StringRef rest = *line; rest.consume_front(guest::greeting))
      return rest.str();
  }
  return std::nullopt;
}

Result<Connection> Connection::greet(ArrayRef<std::string> command) {
  Connection connection;
  if (Error error = Child::connect(command).moveInto(connection.process))
    return Failure::ownFault(toString(std::move(error)));
  Child &process = *connection.process;
  std::optional<std::string> version = awaitGreeting(process);
  if (version && version->ends_with('\r'))
    return Failure::ownFault("it goes through a terminal, which changes bytes; "
                             "use ssh -T or adb shell -T");
  if (version && *version != std::to_string(guest::protocolVersion))
    return Failure::ownFault(
        formatv("the guest speaks protocol {0}, and this tilefuzz {1}",
                toOneLine(*version), guest::protocolVersion));
  std::optional<std::string> hello =
      version ? connection.receive(startSeconds) : std::nullopt;
  if (!hello) {
    std::string ending = process.stop().describe();
    std::string errors = toOneLine(StringRef(process.getErrors(400)).trim());
    return Failure::ownFault(ending + (errors.empty() ? "" : ": ") + errors);
  }
  struct Hello {
    uint64_t hwcap, hwcap2, svls, vls, imageAddress;
    std::map<std::string, uint64_t> symbols;
  };
  auto said = wire::decode<Hello>(*hello);
  connection.abilities =
      Abilities::ofGuest(said.hwcap, said.hwcap2, said.svls, said.vls);
  connection.space.imageAddress = said.imageAddress;
  connection.space.symbols.insert(said.symbols.begin(), said.symbols.end());
  return connection;
}

static std::vector<std::string> getCommand(const Runner &runner,
                                           const std::string &argument) {
  if (runner.kind == Runner::Kind::Emulator)
    return {runner.command, "-cpu", emulatedCpu.str(), argument};
  if (runner.kind == Runner::Kind::Command)
    return {"/bin/sh", "-c", runner.command + " \"$@\"", "sh", argument};
  return {argument};
}

/// Sends `program` on the standard input of a command that, like ssh, gives its
/// argument to a shell. Gives the program's path there, as a word for that
/// shell.
static std::optional<std::string> copyGuest(const Runner &runner,
                                            const std::string &program) {
  constexpr StringLiteral answer = "tilefuzz-copied ";
  auto file = MemoryBuffer::getFile(program);
  if (!file)
    return std::nullopt;
  StringRef bytes = (*file)->getBuffer();
  std::string script =
      formatv(R"sh(d="${{TMPDIR:-/tmp}/tilefuzz-`id -u`"; g="$d/guest-{0}"; )sh"
              R"sh(mkdir -p -m 700 "$d" && test -O "$d" && cat >"$g.$$" && )sh"
              R"sh(test `wc -c <"$g.$$"` -eq {1} && chmod +x "$g.$$" && )sh"
              R"sh(mv -f "$g.$$" "$g" && echo "{2}$g")sh",
              getShortHash(bytes), bytes.size(), answer);
  std::optional<std::unique_ptr<Child>> child =
      expectedToOptional(Child::spawn(getCommand(runner, script), bytes));
  if (!child)
    return std::nullopt;
  (*child)->finish(startSeconds);
  std::string output = (*child)->getOutput();
  StringRef path = StringRef(output).split(answer).second.split('\n').first;
  return path.empty() ? std::nullopt : std::optional(quoteForShell(path));
}

Result<Connection> Connection::open(Target target, Runner &runner) {
  std::string program =
      getInstalledPath(target == Target::Sme ? "libexec/tilefuzz/guest-aarch64"
                                             : "libexec/tilefuzz/guest-host");
  if (!sys::fs::exists(program))
    return Failure::ownFault("the guest program " + program + " is missing");
  Result<Connection> connection =
      greet(getCommand(runner, runner.guest.empty() ? program : runner.guest));
  if (!connection && runner.isRemote())
    if (std::optional<std::string> copy = copyGuest(runner, program))
      connection = greet(getCommand(runner, runner.guest = *copy));
  if (connection)
    return connection;
  return Failure::ownFault(
      formatv("'{0}' did not start the guest ({1})",
              runner.command.empty() ? program : runner.command,
              connection.failure().message));
}
