# RUN: %{script}
"""A tool that sleeps or spins is reported, and does not hold up the end."""

import os
import signal
from pathlib import Path

from campaigns import Campaign, load, tilefuzz

INPUTS = Path(__file__).parent / "Inputs"
FLAGS = ["--target=host", "--pipeline=cse", "--opt", INPUTS / "opt", "-j1"]
SLEEP, SPIN = "sleep 1000", "(while :; do :; done)"

os.environ["MISCHIEF"] = SLEEP
check = ["check", INPUTS / "subtract.mlir", *FLAGS, "--timeout=0.4"]
assert ": timeout" in tilefuzz(*check, status=1)
os.environ["MISCHIEF"] = "sleep 1"
assert ": pass" in tilefuzz(*check, status=0)

# Confirming these would take far longer than the campaign has.
os.environ["TRIGGER"] = "func.func"
for name, mischief in {"sleep": SLEEP, "spin": SPIN}.items():
    os.environ["MISCHIEF"] = mischief
    campaign = Campaign(name, *FLAGS, "--timeout=2", "--time=1")
    assert campaign.wait() == 1, campaign.get_output()
    assert not campaign.list_processes()
    [finding] = load(name)["findings"]
    assert finding["verdict"] == "timeout" and finding["blame"]["step"] == "cse"

# This one hangs while the flags are checked.
os.environ.update(TRIGGER="", MISCHIEF="touch asleep; " + SLEEP)
campaign = Campaign("early", *FLAGS, "--timeout=1000")
campaign.wait_for(Path("asleep").exists)
assert campaign.end(signal.SIGTERM) == 2
assert not campaign.list_processes()
