// A pseudo-terminal, for a child to write to.

#ifndef TILEFUZZ_ORACLE_SUPPORT_TERMINAL_H
#define TILEFUZZ_ORACLE_SUPPORT_TERMINAL_H

#include <string>

namespace tilefuzz {

class Terminal {
public:
  Terminal();
  Terminal(const Terminal &) = delete;
  Terminal &operator=(const Terminal &) = delete;
  ~Terminal();

  /// "/dev/null" if the system has none to give.
  std::string getPath() const;
  /// All that has been written so far. It holds little, so a writer waits until
  /// this is called again.
  const std::string &read();

private:
  int fd;
  std::string text;
};

} // namespace tilefuzz

#endif // TILEFUZZ_ORACLE_SUPPORT_TERMINAL_H
