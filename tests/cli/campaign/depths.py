# RUN: %{script}
"""Each depth takes cases as far as it says, and the summary counts them apart."""

import json
import os
from pathlib import Path

from campaigns import FAULTS, FAULTY, load, tilefuzz


def run(out, *flags, status):
    tilefuzz("run", *flags, f"--out={out}", status=status)
    return load(out)


# The interpreter sees this fault wherever the compiled code does.
flags = [*FAULTY, "--cases=30", "--no-reduce"]
deep = run("deep", *flags, status=1)
shallow = run("shallow", *flags, "--depth=interpret", status=1)
assert deep["depths"] == {"interpreted": 0, "run": 30}
assert shallow["verdicts"] == deep["verdicts"]
assert not shallow["svl"] and shallow["cpu_seconds"]["backend"] == 0
# The first case of the finding was confirmed at full depth.
assert 0 < shallow["depths"]["run"] <= shallow["verdicts"]["mismatch"]
tilefuzz("merge", "shallow", "--out=merged", status=1)
assert load("merged")["depths"] == shallow["depths"]

upstream = ["--profile=upstream", "--known=upstream", "--seed=1", "--pipeline=cse"]
before = os.times()
auto = run("auto", *upstream, "--cases=300", status=0)
spent = sum(os.times()[2:4]) - sum(before[2:4])
assert 15 < auto["depths"]["run"] < 150 and sum(auto["depths"].values()) == 300
assert 0.85 < sum(auto["cpu_seconds"].values()) / spent < 1.05
old = run("old", *upstream, "--cases=10", "--generator-version=3", status=0)
assert old["depths"] == {"interpreted": 0, "run": 10}

# What the interpreter cannot follow is run under `auto`, and never just passed.
Path("k.mlir").write_text(
    "func.func @f(%a: i32, %b: i32) -> i32 {\n"
    "  %0 = arith.subi %a, %b : i32\n  return %0 : i32\n}"
)
check = ["check", "k.mlir", *FAULTS, "--target=host", "--json"]
lowered = [*check, "--pipeline=convert-arith-to-llvm"]
output = tilefuzz(*lowered, "--depth=interpret", status=2)
assert '"verdict":"unsupported"' in output
record = json.loads(tilefuzz(*lowered, "--depth=auto", status=0).splitlines()[0])
assert (record["verdict"], record["depth"]) == ("pass", "run")
