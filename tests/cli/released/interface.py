# RUN: %{script}
"""Flags, passes, JSON keys, lists and exported tests of the release still work."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from campaigns import tilefuzz

shutil.copytree(Path(__file__).parent / "Inputs", "stored")
os.chdir("stored")


def assert_lists(text, flags):
    missing = set(flags) - set(re.findall(r"^ +(--?[a-z-]+)", text, re.MULTILINE))
    assert not missing, missing


for line in Path("flags.txt").read_text().splitlines():
    command, *flags = line.split()
    assert_lists(tilefuzz(command, "--help", status=0), flags)
passes = subprocess.check_output(["tilefuzz-opt", "--help"], text=True)
assert_lists(passes, Path("passes.txt").read_text().split())

check = ["check", "--json", "--timing", "--values", "--known=none"]
old = json.loads(Path("record.json").read_text())
new = json.loads(tilefuzz(*check, "reduced.mlir", status=1))
assert new.keys() >= old.keys()
for key in ("file", "function", "verdict", "signature", "known", "flaky", "expected"):
    assert new[key] == old[key], key
for key in ("blame", "cpu_seconds"):
    assert new[key].keys() >= old[key].keys(), key

listed = tilefuzz(*check, "--known=signatures.yaml", "reduced.mlir", status=0)
assert json.loads(listed)["known"] == "mine"

tilefuzz("repro", "--known=none", "exported/xfail.mlir", status=1)
tilefuzz("repro", "exported/passing.mlir", status=0)
outcomes = subprocess.check_output(["lit", "-j1", "exported"], text=True)
assert re.search(r"^XFAIL.*xfail.mlir", outcomes, re.MULTILINE), outcomes
assert re.search(r"^PASS.*passing.mlir", outcomes, re.MULTILINE), outcomes
