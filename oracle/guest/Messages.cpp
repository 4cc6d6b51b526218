#include "oracle/guest/Messages.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

using namespace tilefuzz;

namespace {

struct Buffer {
  char *bytes = nullptr;
  size_t capacity = 0;
  size_t position = 0;

  void reserve(size_t size) {
    if (size <= capacity)
      return;
    capacity = size + size / 2 + 4096;
    void *grown = realloc(bytes, capacity);
    if (!grown)
      _exit(2);
    bytes = static_cast<char *>(grown);
  }
};

constexpr uint64_t largestRequest = uint64_t{1} << 33;

Buffer request;
/// Starts with room for the message's size.
Buffer reply{nullptr, 0, sizeof(uint64_t)};

} // namespace

template <typename Transfer>
static void transferAll(Transfer transfer, int fd, char *bytes, size_t size) {
  while (size > 0) {
    ssize_t moved = transfer(fd, bytes, size);
    if (moved <= 0)
      _exit(0);
    bytes += moved;
    size -= moved;
  }
}

void guest::greet() {
  char line[64];
  // What was printed before it may lack its end of line.
  int size = snprintf(line, sizeof line, "\n%s%u\n", greeting, protocolVersion);
  transferAll(write, STDOUT_FILENO, line, size);
}

void guest::receiveRequest() {
  uint64_t size = 0;
  transferAll(read, STDIN_FILENO, reinterpret_cast<char *>(&size), sizeof size);
  if (size < sizeof size || size > largestRequest)
    _exit(2);
  request.reserve(size);
  transferAll(read, STDIN_FILENO, request.bytes, size);
  request.position = size - sizeof size;
  if (takeWord() != getChecksum(request.bytes, size - sizeof size))
    _exit(2);
  request.position = 0;
}

uint64_t guest::takeWord() {
  uint64_t word = 0;
  memcpy(&word, request.bytes + request.position, sizeof word);
  request.position += sizeof word;
  return word;
}

guest::Blob guest::takeBlob() {
  size_t size = takeWord();
  Blob blob{request.bytes + request.position, size};
  request.position += size;
  return blob;
}

void guest::putBytes(const void *bytes, size_t size) {
  reply.reserve(reply.position + size);
  memcpy(reply.bytes + reply.position, bytes, size);
  reply.position += size;
}

void guest::putWord(uint64_t word) { putBytes(&word, sizeof word); }

void guest::putBlob(const void *bytes, size_t size) {
  putWord(size);
  putBytes(bytes, size);
}

void guest::sendReply() {
  putWord(getChecksum(reply.bytes + sizeof(uint64_t),
                      reply.position - sizeof(uint64_t)));
  uint64_t size = reply.position - sizeof size;
  memcpy(reply.bytes, &size, sizeof size);
  transferAll(write, STDOUT_FILENO, reply.bytes, reply.position);
  reply.position = sizeof size;
}

void guest::fail(Status status, const char *cause, const char *format, ...) {
  char detail[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(detail, sizeof detail, format, arguments);
  va_end(arguments);
  reply.position = sizeof(uint64_t);
  putWord(static_cast<uint64_t>(status));
  putBlob(cause, strlen(cause));
  putBlob(detail, strlen(detail));
  sendReply();
  _exit(0);
}
