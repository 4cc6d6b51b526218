// Which crashes of a compiler count as the same.

#include "oracle/compiler/Crash.h"

#include "gtest/gtest.h"

#include <csignal>

using namespace tilefuzz;

namespace {

Failure crash(int signal, llvm::StringRef errors = "") {
  return describeCrash("pass", {Ending::Kind::Signalled, signal}, errors);
}

TEST(Frames, TheEndsOfAStrayReadShareACause) {
  Failure greedy =
      crash(SIGABRT, "LLVM ERROR: out of memory\nAllocation failed\n");
  EXPECT_EQ(greedy.cause, "memory-fault");
  EXPECT_EQ(crash(SIGSEGV).cause, "memory-fault");
  EXPECT_EQ(crash(SIGBUS).cause, "memory-fault");
  EXPECT_EQ(greedy.message,
            "pass crashed (SIGABRT): LLVM ERROR: out of memory");
  EXPECT_EQ(crash(SIGBUS).message, "pass crashed (SIGBUS)");
}

TEST(Frames, OtherCrashesKeepTheirOwnCause) {
  EXPECT_EQ(crash(SIGFPE).cause, "SIGFPE");
  EXPECT_EQ(crash(SIGABRT).cause, "SIGABRT");
  EXPECT_EQ(crash(SIGABRT, "LLVM ERROR: no such tile\n").cause,
            "LLVM ERROR: no such tile");
}

} // namespace
