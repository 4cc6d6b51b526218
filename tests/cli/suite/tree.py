# RUN: %{script}
"""`tilefuzz check DIR --out DIR` is a campaign over a tree of tests."""

import json
import os
import shutil
from pathlib import Path

from campaigns import load, tilefuzz

# lit must not take these for lines of its own.
RUN = "// RU" + "N: "
TWICE = """func.func @twice(%x: i32) -> i32 {
  %r = arith.addi %x, %x : i32
  return %r : i32
}
"""
FOLDS = """func.func @folds(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %r = arith.addi %x, %zero : i32
  return %r : i32
}
"""
SHORT_VECTORS = """func.func @short(%m: memref<?xi32>, %x: i32) {
  %five = arith.constant 5 : index
  %part = memref.subview %m[0] [%five] [1]
    : memref<?xi32> to memref<?xi32, strided<[1]>>
  linalg.fill ins(%x : i32) outs(%part : memref<?xi32, strided<[1]>>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(
      %root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.fill"]} in %root
      : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [2] : !transform.any_op
    transform.yield
  }
}
"""
FILES = {
    "a/lines.mlir": f"{RUN}mlir-opt %s -cse\n"
    f"{RUN}mlir-opt %s -canonicalize\n{TWICE}{FOLDS}",
    "a/wrong.mlir": f"{RUN}mlir-opt %s -transform-interpreter\n{SHORT_VECTORS}",
    "b/foreign.mlir": f"{RUN}my-opt %s -my-pass\n{TWICE}{FOLDS}",
    "b/idle.mlir": f"{RUN}mlir-opt %s -cse\nfunc.func @idle() {{\n  return\n}}\n",
    "b/parts.mlir": f"{RUN}mlir-opt %s -cse -split-input-file\n"
    f"nonsense\n// -----\n{TWICE}",
    "b/binary.mlir": "\0\1\2",
    "b/Inputs/helper.mlir": TWICE,
    "b/notes.txt": TWICE,
}
for name, text in FILES.items():
    Path("tests", name).parent.mkdir(parents=True, exist_ok=True)
    Path("tests", name).write_text(text)
# Neither may stall the run.
os.mkfifo("tests/pipe.mlir")
os.symlink("..", "tests/a/loop")


def check(*arguments, status):
    return tilefuzz("check", *arguments, "--target", "host", "-j", "2", status=status)


def get_records(output):
    return [json.loads(line) for line in output.splitlines() if line.startswith("{")]


output = check("tests", "--out", "tests/out", status=1)
totals = "4 of 7 functions (57.1%) really checked; 2 other parts not read"
assert totals in output, output
assert "tests/a/wrong.mlir:2: @short: argument 0" in output, output
assert output.index("for my-pass") < output.index("nothing is observable"), output
whole = load("tests/out")
assert whole["cases"] == whole["planned_cases"] == 9
assert whole["suite"]["verdicts"]["tests/a/wrong.mlir:2: @short"] == "mismatch"
unread = sorted(whole["suite"]["unread"])
assert unread == ["tests/b/binary.mlir:1", "tests/b/parts.mlir:2"]
assert "really checked" in Path("tests/out/summary.md").read_text()
(finding,) = whole["findings"]
assert finding["reduced"]
tilefuzz("repro", f"tests/out/findings/{finding['id']}", status=1)

# A second run has nothing left to do, and does not take the findings for tests.
assert "resuming" in check("tests", "--out", "tests/out", status=1)
assert load("tests/out")["verdicts"] == whole["verdicts"]
shutil.move("tests/out", "first")
check("tests", "--out", "known", "--known", "first", status=0)

check("tests", "--out", "0", "--shard", "0/2", "--no-reduce", status=1)
check("tests", "--out", "1", "--shard", "1/2", "--no-reduce", status=0)
tilefuzz("merge", "0", "1", "--out", "merged", status=1)
for key in ("cases", "verdicts", "suite", "complete"):
    assert load("merged")[key] == whole[key], key

records = get_records(check("tests", "--json", status=1))
keys = ["function", "run_line", "schedule", "changed"]
assert [tuple(record[key] for key in keys) for record in records[:6]] == [
    ("twice", 1, ["cse"], False),
    ("twice", 2, ["canonicalize"], False),
    ("folds", 1, ["cse"], False),
    ("folds", 2, ["canonicalize"], True),
    ("short", 1, ["transform-interpreter"], True),
    ("twice", 1, [], False),
], records

# With passes of the user's own, the RUN lines do not count.
assert len(get_records(check("tests", "--json", "--pipeline", "sccp", status=0))) == 7

Path("tests/b/idle.mlir").write_text(TWICE)
assert "other files" in check("tests", "--out", "first", status=2)
os.mkdir("empty")
assert "no .mlir file" in check("empty", status=2)
