# RUN: %{script}
"""Status 0 means that what was asked for was tested."""

import os
import subprocess
from pathlib import Path

from campaigns import TILEFUZZ, load, tilefuzz

INPUTS = Path(__file__).parent / "Inputs"
RUN = ["run", "--seed=1", "--target=host", "--opt-level=0"]
CHECK = ["check", INPUTS / "subtract.mlir", "--target=host", "--pipeline=cse"]

idle = [*RUN, "--pipeline=gpu-kernel-outlining", "--out=idle"]
assert "never changed" in tilefuzz(*idle, "--cases=99", status=0)
assert "changed nothing in 100 cases" in tilefuzz(*idle, "--cases=100", status=2)
tilefuzz("merge", "idle", "--out=merged", status=2)
assert "<error" in Path("merged/junit.xml").read_text()
# With no pass there is none that could have been left untested.
tilefuzz(*RUN, "--pipeline=", "--cases=100", "--out=plain", status=0)
assert load("plain")["changed"] is None

Path("matmuls.mlir").write_text(
    """
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %all = transform.structured.match ops{["linalg.generic"]} in %root
      : (!transform.any_op) -> !transform.any_op
    %one = transform.split_handle %all {pass_through_empty_handle = false}
      : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}"""
)
picky = [*RUN, "--schedule=matmuls.mlir", "--cases=100", "--out=picky"]
assert "of 100 cases were compared" in tilefuzz(*picky, status=2)

Path("kept/00-input.mlir").mkdir(parents=True)
assert "'kept/00-input.mlir'" in tilefuzz(*CHECK, "--keep=kept", status=2)
with open("/dev/full", "w") as full:
    assert subprocess.run([TILEFUZZ, *CHECK], stderr=full).returncode == 0

os.mkdir("deep")
Path("deep/summary.json").write_text("[" * 200000)
assert "nested too deeply" in tilefuzz("merge", "deep", "--out=out", status=2)
