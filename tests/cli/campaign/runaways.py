# RUN: %{script}
"""A rewrite that never converges is waited out once, and a slow one passes."""

from pathlib import Path

from campaigns import FAULTS, load, tilefuzz

RUN = ["run", *FAULTS, "--seed=1", "--cases=40", "--target=host", "--depth=interpret"]
runaway = [*RUN, "--pipeline=fault-runaway", "--no-reduce", "-j1"]

tilefuzz(*runaway, "--timeout=0.3", "--out=first", status=1)
[finding] = load("first")["findings"]
assert finding["verdict"] == "timeout" and finding["count"] > 2
assert "CountUp" in finding["message"]

# Nobody has the patience for even one of these limits.
tilefuzz(*runaway, "--timeout=100000", "--known=first", "--out=second", status=0)
assert load("second")["verdicts"] == load("first")["verdicts"]

tilefuzz(*RUN, "--pipeline=fault-tedious", "--out=slow", status=0)
assert load("slow")["verdicts"]["timeout"] == 0
assert load("slow")["changed"] == finding["count"]
assert not Path("slow/findings").exists()
