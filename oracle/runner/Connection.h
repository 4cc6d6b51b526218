// Starts a guest, here or through the user's command, and carries messages to
// it and back.

#ifndef TILEFUZZ_ORACLE_RUNNER_CONNECTION_H
#define TILEFUZZ_ORACLE_RUNNER_CONNECTION_H

#include "oracle/runner/Abilities.h"
#include "oracle/runner/Linker.h"
#include "oracle/support/Child.h"

namespace tilefuzz {

/// The way to a guest.
struct Runner {
  enum class Kind { Native, Emulator, Command };
  Kind kind = Kind::Native;
  /// The path of QEMU, or a command for the shell.
  std::string command;
  /// The guest's path, where that is not the one that is installed here.
  std::string guest;

  /// It may be on another machine, so losing it says nothing of a kernel.
  bool isRemote() const { return kind == Kind::Command; }
  /// "the emulator", "the runner" or "this machine".
  llvm::StringRef describe() const;
};

class Connection {
public:
  /// Copies the guest to the far end of a command if it is not there yet, and
  /// notes its place in `runner`.
  static Result<Connection> open(Target target, Runner &runner);

  void send(std::string message) const;
  /// Nothing if the guest is gone or silent, or if its message is damaged.
  std::optional<std::string> receive(double seconds);
  Child &getProcess() const { return *process; }

  Abilities abilities;
  AddressSpace space;

private:
  static Result<Connection> greet(llvm::ArrayRef<std::string> command);

  std::unique_ptr<Child> process;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_RUNNER_CONNECTION_H
