# RUN: %{script}
"""No worker and no emulator outlives a campaign, however it ends."""

import contextlib
import os
import signal
from pathlib import Path

from campaigns import ENDLESS, FAULTS, Campaign, load, wait_for

# Each worker is soon stuck in a kernel that never ends.
STUCK = [*FAULTS, "--pipeline=fault-endless-kernel", "--timeout=600", ENDLESS]


def start(name, *flags):
    campaign = Campaign(name, "--seed=1", "-j2", *flags)

    def has_emulator():
        # The one that is tried before the workers start does not count.
        return any(
            "qemu" in process.name and process.parent != campaign.pid
            for process in campaign.list_processes()
        )

    campaign.wait_for(has_emulator)
    return campaign


finished = Campaign("finished", "--seed=1", "-j2", "--cases=2")
assert finished.wait() in (0, 1)
assert not finished.list_processes()

for number in (signal.SIGINT, signal.SIGTERM):
    campaign = start(number.name, *STUCK)
    assert campaign.end(number) >= 0
    assert not campaign.list_processes()

# A scheduler signals every process. What it does to them is no finding.
for number in (signal.SIGINT, signal.SIGTERM):
    campaign = start(f"group-{number.name}", *STUCK)
    for process in campaign.list_processes():
        with contextlib.suppress(ProcessLookupError):
            os.kill(process.pid, number)
    assert campaign.wait() >= 0
    assert not campaign.list_processes()
    assert not load(f"group-{number.name}")["findings"]

# These leave no time to wait for the others, which the kernel then ends.
for number in (signal.SIGKILL, signal.SIGHUP):
    campaign = start(number.name, *STUCK)
    campaign.end(number)
    wait_for(lambda: not campaign.list_processes())

campaign = start("worker", *STUCK)
worker = next(each for each in campaign.list_processes() if each.parent == campaign.pid)
os.kill(worker.pid, signal.SIGKILL)
campaign.wait_for(lambda: "a worker died" in campaign.get_output())
assert campaign.end(signal.SIGTERM) >= 0
assert not campaign.list_processes()

# A crash orphans an emulator, whose id must not stay taken until the end.
campaign = start("crashes", *FAULTS, "--pipeline=fault-crash", "--no-reduce", ENDLESS)
campaign.wait_for(lambda: load("crashes")["verdicts"]["compiler-crash"] >= 3)
children = Path(f"/proc/{campaign.pid}/task/{campaign.pid}/children")
campaign.wait_for(lambda: len(children.read_text().split()) == 2)
campaign.end(signal.SIGTERM)
