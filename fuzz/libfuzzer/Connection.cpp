#include "fuzz/libfuzzer/Connection.h"

#include "fuzz/flags/CommandLine.h"
#include "oracle/support/Wire.h"

#include <cstring>
#include <sys/socket.h>
#include <unistd.h>

using namespace llvm;
using namespace tilefuzz;

static constexpr const char *doorVariable = "TILEFUZZ_LIBFUZZER_DOOR";

namespace {

/// A message of one byte that carries one descriptor.
struct Parcel {
  char byte = 0;
  iovec data{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr message{.msg_iov = &data,
                 .msg_iovlen = 1,
                 .msg_control = control.data(),
                 .msg_controllen = control.size()};
};

} // namespace

Expected<Door> Door::create() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends.data()) != 0)
    return createStringError("cannot create a socket: " +
                             errnoAsErrorCode().message());
  return Door{ends[0], ends[1]};
}

void Door::leaveOutside() const {
  close(inside);
  setenv(doorVariable, std::to_string(outside).c_str(), /*replace=*/1);
}

bool tilefuzz::isClient() { return std::getenv(doorVariable); }

/// -1 on failure.
static int connectToSupervisor() {
  int door = -1;
  std::array<int, 2> ends{};
  if (StringRef(std::getenv(doorVariable)).getAsInteger(10, door) ||
      socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return -1;
  Parcel parcel;
  cmsghdr *header = CMSG_FIRSTHDR(&parcel.message);
  header->cmsg_level = SOL_SOCKET;
  header->cmsg_type = SCM_RIGHTS;
  header->cmsg_len = CMSG_LEN(sizeof(int));
  std::memcpy(CMSG_DATA(header), &ends[1], sizeof(int));
  bool sent = sendmsg(door, &parcel.message, MSG_NOSIGNAL) > 0;
  close(ends[1]);
  return sent ? ends[0] : -1;
}

std::string tilefuzz::askSupervisor(const Request &request) {
  static const Channel channel(connectToSupervisor());
  if (channel.send(wire::encode(request)))
    if (std::optional<std::string> reply = channel.receive())
      return std::move(*reply);
  // libFuzzer would take a call of `exit` for a crash of the input.
  _exit(static_cast<int>(ExitStatus::Trouble));
}

std::optional<int> tilefuzz::admitClient(int inside) {
  Parcel parcel;
  if (recvmsg(inside, &parcel.message, MSG_CMSG_CLOEXEC) <= 0)
    return std::nullopt;
  cmsghdr *header = CMSG_FIRSTHDR(&parcel.message);
  if (!header)
    return std::nullopt;
  int client = -1;
  std::memcpy(&client, CMSG_DATA(header), sizeof client);
  return client;
}
