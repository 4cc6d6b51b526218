# RUN: %{script}
"""What a worker's own children start does not outlive the campaign either."""

import contextlib
import os
import signal
from pathlib import Path

from campaigns import ENDLESS, FAULTS, Campaign, wait_for

# To write up the hang, a worker has lit run a kernel that never ends.
flags = [*FAULTS, "--pipeline=fault-endless-kernel", "--timeout=0.2", "--no-reduce"]
os.environ["TMPDIR"] = os.getcwd()
# As under nohup; the kernel would otherwise end what is stopped and orphaned.
signal.signal(signal.SIGHUP, signal.SIG_IGN)


def list_lit():
    """lit has a session of its own, and its commands work in its scratch folder."""
    names = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if os.readlink(folder / "cwd").startswith(f"{os.getcwd()}/tilefuzz-"):
                names[int(folder.name)] = (folder / "comm").read_text().strip()
    return names


def freeze_lit():
    """Stopped processes can end only by being killed."""
    found = [pid for pid, name in list_lit().items() if name == "timeout"]
    try:
        for pid in found:
            os.kill(pid, signal.SIGSTOP)
    except ProcessLookupError:
        return False
    return found


for number in (signal.SIGTERM, signal.SIGKILL):
    campaign = Campaign(number.name, "--seed=1", "-j1", ENDLESS, *flags)
    campaign.wait_for(freeze_lit)
    campaign.end(number)
    if number == signal.SIGKILL:
        wait_for(lambda: not campaign.list_processes() and not list_lit())
    assert not campaign.list_processes(), campaign.list_processes()
    assert not list_lit(), list_lit()
