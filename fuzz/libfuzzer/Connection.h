// How libFuzzer's processes reach the supervisor. All of them inherit one
// socket, the door, and each sends one end of a private socket through it.

#ifndef TILEFUZZ_FUZZ_LIBFUZZER_CONNECTION_H
#define TILEFUZZ_FUZZ_LIBFUZZER_CONNECTION_H

#include "oracle/support/Child.h"

namespace tilefuzz {

struct Request {
  enum class Kind {
    /// The reply is a vector of Hit.
    Judge,
    /// The reply is the new bytes.
    Mutate
  };
  Kind kind = Kind::Judge;
  std::string bytes;
  uint64_t maxSize = 0;
  unsigned seed = 0;
};

struct Door {
  /// The supervisor's end.
  int inside = -1;
  /// The end that libFuzzer's processes inherit.
  int outside = -1;

  static llvm::Expected<Door> create();
  /// Makes this process, and those that it starts, clients.
  void leaveOutside() const;
};

bool isClient();
/// Exits if the supervisor is gone.
std::string askSupervisor(const Request &request);
/// The socket of the next client; nothing once all of them have ended.
std::optional<int> admitClient(int inside);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_LIBFUZZER_CONNECTION_H
