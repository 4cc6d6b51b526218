# Cases share the runs of a toolchain's programs, and have the verdicts that the
# built-in compiler gives them. One that crashes or hangs a run harms no other.
# RUN: %{script}
from pathlib import Path

from campaigns import FAULTS, get_counts, load, tilefuzz
from toolchains import LLVM, make

RUN = ["run", "--seed=1", "--cases=40", "-j1", "--no-reduce"]
tilefuzz(*RUN, "--out=ours", status=0)
tilefuzz(*RUN, "--toolchain", LLVM, "--out=theirs", status=0)
assert get_counts("theirs") == get_counts("ours")
assert load("theirs")["exercised"] == 40 and load("ours")["exercised"] is None

COUNT = 'basename "$0" >> "$(dirname "$0")/runs"; real "$@"'
counting = make("counting", mlir_opt=COUNT, mlir_translate=COUNT, llc=COUNT)
Path("kernels.mlir").write_text(
    "".join(
        f"""func.func @f{number}(%x: i32) -> i32 {{
              %c = arith.constant {number} : i32
              %r = arith.{"subi" if number in (20, 35) else "xori"} %c, %x : i32
              return %r : i32
            }}\n"""
        for number in range(1, 49)
    )
)
CHECK = ["check", "kernels.mlir", "--target=host", "-j1"]
tilefuzz(*CHECK, "--toolchain", counting, "--pipeline=cse,canonicalize", status=0)
runs = (counting / "runs").read_text().split()
assert 0 < runs.count("llc") < 24 and runs.count("mlir-translate") < 24, runs
assert runs.count("mlir-opt") < 48, runs


def assert_pinned(verdict, *flags):
    lines = tilefuzz(*CHECK, *flags, status=1).splitlines()
    verdicts = [line.split(": ")[1:] for line in lines if line.startswith("kernels")]
    assert len(verdicts) == 48
    failing = [each for each in verdicts if each[1] != "pass"]
    assert failing == [["@f20", verdict], ["@f35", verdict]], failing


runaway = [*FAULTS, "--pipeline=fault-runaway,cse", "--timeout=0.4"]
assert_pinned("timeout", "--toolchain", LLVM, *runaway)
CRASH = 'ir=$(cat); [[ $ir != *" sub "* ]] || kill -SEGV $$; real "$@" <<< "$ir"'
crashing = make("crashing", llc=CRASH)
assert_pinned("compiler-crash", "--toolchain", crashing, "--pipeline=cse")
