# RUN: %{script}
"""A process that something else kills is run again, and blames nobody."""

import os
from pathlib import Path

from campaigns import load, tilefuzz

INPUTS = Path(__file__).parent / "Inputs"
FLAGS = ["--target=host", "--pipeline=cse", "--opt", INPUTS / "opt"]

sandbox = "$(pgrep -x -P $PPID tilefuzz)"
for name, victim, kills in [("tool", "$$", 2), ("sandbox", sandbox, 1)]:
    # The second kill meets the run that would confirm a finding.
    os.environ["MISCHIEF"] = f"(mkdir {name}1 || mkdir {name}2) && kill -KILL {victim}"
    assert ": pass" in tilefuzz("check", INPUTS / "subtract.mlir", *FLAGS, status=0)
    assert Path(f"{name}{kills}").exists()

# A case that is killed every time was not tested. It is saved, and fails the run.
os.environ["TRIGGER"] = "func.func"
for name, victim in {"tool": "$$", "worker": "$PPID"}.items():
    os.environ["MISCHIEF"] = f"kill -KILL {victim}"
    tilefuzz("run", *FLAGS, "--seed=1", "--cases=1", "--out", name, status=2)
    tilefuzz("merge", name, "--out", name + "-merged", status=2)
    for folder in (name, name + "-merged"):
        summary = load(folder)
        assert summary["verdicts"]["own-fault"] == 1 and not summary["findings"]
        [fault] = summary["own_faults"]
        assert ": pass" in tilefuzz("check", Path(folder, fault["file"]), status=0)
