# RUN: %{script}
"""SIGKILL leaves only whole files, and keeps every finding that was announced."""

import re
import signal
from pathlib import Path

from campaigns import ENDLESS, FAULTY, Campaign, assert_same_counts
from campaigns import count_started, load, tilefuzz

flags = [*FAULTY, "--no-reduce", "-j2"]
moments = {
    "folder": lambda out, campaign: out.exists(),
    "workers": lambda out, campaign: len(campaign.list_processes()) > 2,
    "saved": lambda out, campaign: (out / "findings").exists(),
    "announced": lambda out, campaign: "saved:" in campaign.get_output(),
}
started = 0
for name, has_come in moments.items():
    out = Path(name)
    campaign = Campaign(out, *flags, ENDLESS)
    campaign.wait_for(lambda: has_come(out, campaign))
    assert campaign.end(signal.SIGKILL) == -signal.SIGKILL

    announced = set(re.findall(r"new finding (\S+)\n", campaign.get_output()))
    if announced or (out / "summary.json").exists():
        assert announced <= {finding["id"] for finding in load(out)["findings"]}
        started = max(started, count_started(out))
    for finding in out.glob("findings/*"):
        tilefuzz("repro", *FAULTY[:2], finding / "case.mlir", status=1)

cases = f"--cases={started + 4}"
tilefuzz("run", *flags, cases, "--out=whole", status=1)
for name in ("folder", "saved"):
    tilefuzz("run", *flags, cases, f"--out={name}", status=1)
    assert_same_counts(name, "whole")
