# RUN: %{script}
"""A campaign leans towards the programs that a pass changes, and a seed still
gives the same cases at any -j and in any shards."""

from campaigns import UNGUARDED, assert_same_counts, load, tilefuzz

flags = [*UNGUARDED, "--pipeline=unguarded-divide-by-shift", "--target=host"]
run = ["run", *flags, "--seed=1", "--cases=100", "--depth=interpret", "--no-reduce"]

output = tilefuzz(*run, "-j1", "--generator-version=3", "--out=old", status=2)
assert "DivideByShift (never tried: it met no arith.divui)" in output

tilefuzz(*run, "-j1", "--out=whole", status=1)
assert load("whole")["patterns"]["DivideByShift"]["applied"] >= 25
for index in range(2):
    tilefuzz(*run, "-j2", f"--shard={index}/2", f"--out=s{index}", status=(0, 1))
tilefuzz("merge", "s0", "s1", "--out=merged", status=1)
assert_same_counts("merged", "whole")
assert load("merged")["patterns"] == load("whole")["patterns"]

finding = load("whole")["findings"][0]
assert "DivideByShift" in tilefuzz("repro", *UNGUARDED, finding["replay"], status=1)
index = f"--index={finding['first_index']}"
assert "arith.divui" in tilefuzz("gen", *flags, "--seed=1", index, status=0)
