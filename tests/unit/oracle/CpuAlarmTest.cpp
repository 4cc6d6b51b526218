#include "oracle/support/CpuAlarm.h"

#include "gtest/gtest.h"

#include <csignal>

using namespace tilefuzz;

static void spinUnderAlarm() {
  CpuAlarm alarm(1);
  for (volatile bool goesOn = true; goesOn;) {
  }
}

TEST(CpuAlarmDeathTest, EndsAnEndlessLoop) {
  EXPECT_EXIT(spinUnderAlarm(), testing::KilledBySignal(SIGVTALRM), "");
}

TEST(CpuAlarm, IsOffAfterItsScope) {
  {
    CpuAlarm alarm(100);
  }
  itimerval left{};
  getitimer(ITIMER_VIRTUAL, &left);
  EXPECT_EQ(left.it_value.tv_sec, 0);
}
