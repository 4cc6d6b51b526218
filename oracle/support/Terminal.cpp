#include "oracle/support/Terminal.h"

#include "oracle/support/Child.h"

#include <array>
#include <cstdlib>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

using namespace tilefuzz;

Terminal::Terminal() : fd(posix_openpt(O_RDWR | O_NOCTTY)) { unlockpt(fd); }

Terminal::~Terminal() { close(fd); }

std::string Terminal::getPath() const {
  const char *path = ptsname(fd);
  return path ? path : "/dev/null";
}

const std::string &Terminal::read() {
  constexpr int pauseMilliseconds = 20;
  double deadline = getWallSeconds() + 1;
  std::array<char, 4096> bytes{};
  for (pollfd request{fd, POLLIN, 0};
       getWallSeconds() < deadline &&
       poll(&request, 1, pauseMilliseconds) > 0;) {
    ssize_t size = ::read(fd, bytes.data(), bytes.size());
    if (size <= 0)
      break;
    text.append(bytes.data(), size);
  }
  return text;
}
