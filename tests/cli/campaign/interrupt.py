# RUN: %{script}
"""An interrupted campaign writes its summary, and resumes as if it had not been."""

import signal
from pathlib import Path

from campaigns import ENDLESS, FAULTY, Campaign, assert_same_counts
from campaigns import count_started, load, tilefuzz

flags = [*FAULTY, "--no-reduce", "-j2"]
for number in (signal.SIGINT, signal.SIGTERM):
    campaign = Campaign(number.name, *flags, ENDLESS)
    campaign.wait_for_output("new finding")
    assert campaign.end(number) == 1
    assert "resumes the campaign" in campaign.get_output()
    summary = load(number.name)
    assert not summary["complete"]
    assert sum(summary["verdicts"].values()) == summary["cases"] > 0
    assert "Not complete" in Path(number.name, "report.html").read_text()

assert "is incomplete" in tilefuzz("merge", "SIGINT", "--out=early", status=2)
assert load("early")["findings"]

cases = f"--cases={max(map(count_started, ['SIGINT', 'SIGTERM'])) + 4}"
tilefuzz("run", *flags, cases, "--out=whole", status=1)
# The third run has nothing left to do.
for out in ("SIGINT", "SIGTERM", "SIGTERM"):
    assert "resuming" in tilefuzz("run", *flags, cases, f"--out={out}", status=1)
    assert load(out)["complete"]
    assert_same_counts(out, "whole")
