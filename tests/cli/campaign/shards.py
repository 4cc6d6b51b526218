# RUN: %{script}
"""Shards cover exactly the campaign's cases, and -j changes no verdict."""

from pathlib import Path

from campaigns import FAULTY, assert_same_counts, load, tilefuzz

run = ["run", *FAULTY, "--no-reduce", "--cases=32"]
tilefuzz(*run, "-j1", "--out=whole", status=1)
tilefuzz(*run, "-j2", "--out=parallel", status=1)
assert_same_counts("parallel", "whole")

for index in range(3):
    tilefuzz(*run, "-j1", f"--shard={index}/3", f"--out=s{index}", status=(0, 1))
assert [load(f"s{index}")["cases"] for index in range(3)] == [11, 11, 10]
tilefuzz("merge", "s2", "s0", "s1", "--out=merged", status=1)
assert_same_counts("merged", "whole")
for ours, theirs in zip(load("merged")["findings"], load("whole")["findings"]):
    for key in ("id", "first_index", "replay"):
        assert ours[key] == theirs[key], key
    case = f"findings/{ours['id']}/case.mlir"
    assert Path("merged", case).read_text() == Path("whole", case).read_text()

files = [{path.name for path in Path(name).iterdir()} for name in ("merged", "whole")]
assert files[0] == files[1] >= {"report.html", "junit.xml", "summary.md"}, files
