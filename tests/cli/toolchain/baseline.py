# What the baseline has too is shown and fails nothing. What it lacks is a
# regression, also where an old defect stands in front of it.
# RUN: %{script}
import xml.etree.ElementTree
from pathlib import Path

from campaigns import load, tilefuzz
from toolchains import LLVM, SUBTRACT, check, edit_after, make

TWO_RESULTS = """
func.func @kernel(%x: i32, %y: i32) -> (i32, i32) {
  %a = arith.subi %x, %y : i32
  %b = arith.andi %x, %y : i32
  return %a, %b : i32, i32
}
"""
OLD_FAULT = edit_after("cse", "s/subi/addi/")
FLAGS = ["--pipeline=cse,sccp", "--target=host"]
old = make("old", mlir_opt=OLD_FAULT)


def compare(program, new, baseline, status):
    return check(
        program, "--toolchain", new, "--baseline", baseline, *FLAGS, status=status
    )


same = make("same", mlir_opt=OLD_FAULT)
assert compare(SUBTRACT, same, old, 0)["baseline"] == "fails"
assert compare(SUBTRACT, same, old / "mlir-opt", 0)["baseline"] == "fails"
assert compare(SUBTRACT, same, LLVM, 1)["baseline"] == "passes"
assert compare(SUBTRACT, LLVM, old, 0)["verdict"] == "pass"

lacking = make("lacking", mlir_opt='real "${@//cse/no-such-pass}"')
assert compare(SUBTRACT, same, lacking, 1)["baseline"] == "cannot-run"

# Behind the old defect: a new one in a later pass, in the backend, and in the
# very same pass.
AND_TO_OR = "s/andi/ori/"
for name, scripts, step in [
    (
        "later",
        {"mlir_opt": f'{OLD_FAULT} | sed "$([[ $* != *sccp* ]] || echo {AND_TO_OR})"'},
        "sccp",
    ),
    (
        "backend",
        {"mlir_opt": OLD_FAULT, "llc": 'sed "s/ = and / = or /" | real "$@"'},
        "llvm-backend",
    ),
    ("within", {"mlir_opt": edit_after("cse", f"s/subi/addi/; {AND_TO_OR}")}, "cse"),
]:
    record = compare(TWO_RESULTS, make(name, **scripts), old, 1)
    assert (record["baseline"], record["blame"]["step"]) == ("passes", step), record

# An old defect is no regression for being uncovered by the fix of another.
LATE_FAULT = edit_after("sccp", "s/subi/addi/")
both = make("both", mlir_opt=f"[[ $* != *cse* ]] || kill -SEGV $$; {LATE_FAULT}")
late = make("late", mlir_opt=LATE_FAULT)
assert compare(SUBTRACT, late, both, 0)["baseline"] == "fails"

# A campaign, against itself and against a sound compiler.
faulty = make("faulty", mlir_opt=edit_after("cse", "s/arith.mulf/arith.addf/"))
RUN = ["run", "--toolchain", faulty, "--pipeline=cse", "--target=host", "--seed=1"]
RUN += ["--cases=4", "--no-reduce"]
output = tilefuzz(*RUN, "--baseline", faulty, "--out=itself", status=0)
findings = load("itself")["findings"]
assert findings and all(each["baseline"] == "fails" for each in findings)
assert "old finding" in output and "that the baseline has too" in output
assert "Also in the baseline" in Path("itself/summary.md").read_text()
root = xml.etree.ElementTree.parse("itself/junit.xml").getroot()
assert root.get("failures") == "0" and "skipped" not in root.attrib
assert root[0].get("skipped") == str(len(findings))
tilefuzz("merge", "itself", "--out=merged", status=0)

tilefuzz(*RUN, "--baseline", LLVM, "--out=sound", status=1)
assert all(each["baseline"] == "passes" for each in load("sound")["findings"])
output = tilefuzz(*RUN, "--baseline", LLVM, "--out=itself", status=2)
assert "another compiler or baseline" in output
