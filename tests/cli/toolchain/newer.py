# A compiler that has renamed an op and dropped a pass, as a later LLVM may.
# RUN: %{script}
from campaigns import load, tilefuzz
from toolchains import SUBTRACT, check, make

NEWER = """sed s/arith.minus/arith.subi/ | real "${@//symbol-dce/gone}" |
  sed 's/arith.subi/arith.minus/; s/llvm.sub /%s /'"""
newer = make("newer", mlir_opt=NEWER % "llvm.sub")
FLAGS = ["--pipeline=canonicalize,cse", "--svl=128"]

# We cannot interpret what it prints, and its code is run all the same.
FOLDABLE = SUBTRACT.replace("  return", "  %d = arith.addi %x, %y : i32\n  return")
record = check(FOLDABLE, "--toolchain", newer, *FLAGS, status=0)
assert (record["verdict"], record["depth"]) == ("pass", "run"), record
check(FOLDABLE, "--opt", newer / "mlir-opt", *FLAGS, status=0)
wrong = make("wrong", mlir_opt=NEWER % "llvm.add")
record = check(FOLDABLE, "--toolchain", wrong, *FLAGS, status=1)
assert record["verdict"] == "mismatch", record

output = tilefuzz("run", "--toolchain", newer, "--pipeline=symbol-dce", status=2)
assert "cannot run 'symbol-dce'" in output

# Generated cases keep to what it has.
lacking = make(
    "lacking",
    mlir_opt="""sed s/arith.addf/arith.gone/ |
      real "${@//buffer-deallocation-pipeline/gone}" """,
)
RUN = ["run", "--seed=1", "--cases=8", "--svl=128", "--no-reduce"]
tilefuzz(*RUN, "--toolchain", lacking, "--out=out", status=0)
summary = load("out")
assert summary["verdicts"]["unsupported"] <= 1 and summary["redrawn"], summary
assert any("arith.gone" in reason for reason in summary["redrawn"]), summary
