// The guest's end of the channel.

#ifndef TILEFUZZ_ORACLE_GUEST_MESSAGES_H
#define TILEFUZZ_ORACLE_GUEST_MESSAGES_H

#include "oracle/guest/Protocol.h"

#include <stddef.h>

namespace tilefuzz::guest {

struct Blob {
  char *bytes;
  size_t size;
};

/// Prints the line that comes before all messages.
void greet();
/// Waits for the next request. Exits if it is damaged, or tilefuzz is gone.
void receiveRequest();
uint64_t takeWord();
/// The blob lasts until the next request.
Blob takeBlob();

void putWord(uint64_t word);
void putBytes(const void *bytes, size_t size);
void putBlob(const void *bytes, size_t size);
void sendReply();

/// Replies with a failure in place of what was put so far, and exits.
[[noreturn]] void fail(Status status, const char *cause, const char *format,
                       ...) __attribute__((format(printf, 3, 4)));

} // namespace tilefuzz::guest

#endif // TILEFUZZ_ORACLE_GUEST_MESSAGES_H
