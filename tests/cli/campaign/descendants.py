# RUN: %{script}
"""What a worker's own children start does not outlive the campaign either."""

import os
import signal

from campaigns import ENDLESS, FAULTS, Campaign, wait_for

# To write up the hang, a worker has lit run a kernel that never ends.
flags = [*FAULTS, "--pipeline=fault-endless-kernel", "--timeout=0.2", "--no-reduce"]
os.environ["TMPDIR"] = os.getcwd()
# As under nohup; the kernel would otherwise end what is stopped and orphaned.
signal.signal(signal.SIGHUP, signal.SIG_IGN)


def freeze_lit(campaign):
    """Stopped processes can end only by being killed."""
    found = [each for each in campaign.list_processes() if each.name == "timeout"]
    try:
        for process in found:
            os.kill(process.pid, signal.SIGSTOP)
    except ProcessLookupError:
        return False
    return found


for number in (signal.SIGTERM, signal.SIGKILL):
    campaign = Campaign(number.name, "--seed=1", "-j1", ENDLESS, *flags)
    campaign.wait_for(lambda: freeze_lit(campaign))
    campaign.end(number)
    if number == signal.SIGKILL:
        wait_for(lambda: not campaign.list_processes())
    assert not campaign.list_processes(), campaign.list_processes()
