# A fault in any of a toolchain's programs is blamed on its step and its program,
# and the exported test fails with that toolchain and passes with a sound one.
# RUN: %{script}
import subprocess

from campaigns import FAULTS, tilefuzz
from toolchains import LLVM, SUBTRACT, check, edit_after, make

FLAGS = ["--pipeline=cse", "--svl=128"]
assert check(SUBTRACT, "--toolchain", LLVM, *FLAGS, status=0)["verdict"] == "pass"

TO_ADD = "s/ = sub i32/ = add i32/"
for name, scripts, step, program in [
    ("pass", {"mlir_opt": edit_after("cse", "s/subi/addi/")}, "cse", "mlir-opt"),
    (
        "lowering",
        {"mlir_opt": edit_after("convert-to-llvm", "s/llvm.sub/llvm.add/")},
        "convert-to-llvm",
        "mlir-opt",
    ),
    (
        "translation",
        {"mlir_translate": f'real "$@" | sed "{TO_ADD}"'},
        "llvm-backend",
        "mlir-translate",
    ),
    ("codegen", {"llc": f'sed "{TO_ADD}" | real "$@"'}, "llvm-backend", "llc"),
]:
    toolchain = make(name, **scripts)
    record = check(SUBTRACT, "--toolchain", toolchain, *FLAGS, status=1)
    blame = record["blame"]
    assert record["verdict"] == "mismatch", record
    assert (blame["step"], blame["compiler"]) == (step, program), record
    assert not blame["last_step"], record

    tests = f"{name}-tests"
    tilefuzz(
        "to-lit", "kernel.mlir", "--toolchain", toolchain, *FLAGS, "-o", tests, status=0
    )
    assert subprocess.run(["lit", tests]).returncode == 1, name
    subprocess.run(["lit", "-v", f"-Dtoolchain={LLVM}", tests], check=True)

crashing = make("crashing", llc='grep -q " = sub " && kill -SEGV $$')
record = check(SUBTRACT, "--toolchain", crashing, *FLAGS, status=1)
assert (record["verdict"], record["blame"]["compiler"]) == ("compiler-crash", "llc")

# --opt leaves the lowering and the backend to us.
check(SUBTRACT, "--opt", "lowering/mlir-opt", *FLAGS, status=0)

# Blame reaches the pattern, and shows its rewrite.
flags = [*FAULTS, "--pipeline=canonicalize,fault-one-pattern,cse", "--svl=128"]
record = check(SUBTRACT, "--toolchain", LLVM, *flags, status=1)
assert record["blame"]["pattern"] == "SubtractByComplement", record
assert "arith.subi" in record["rewrite"]["before"], record
assert "arith.xori" in record["rewrite"]["after"], record
assert check(SUBTRACT, *flags, status=1)["blame"] == {
    **record["blame"],
    "compiler": "built-in",
}
