# RUN: %{script}
"""A campaign on seeds repeats at -j1, resumes with its corpus, and has shards."""

import os
import shutil
from pathlib import Path

from campaigns import UNGUARDED_SEEDS, load, tilefuzz

os.mkdir("seeds")
for name in ("drop-scaling", "forward-slice"):
    text = (UNGUARDED_SEEDS / f"{name}.mlir").read_text()
    Path(f"seeds/{name}.mlir").write_text(text.partition("\n")[2])
run = ["run", "--seeds=seeds", "--pipeline=one-shot-bufferize,cse", "--seed=1", "-j1"]
run += ["--target=host", "--depth=interpret", "--known=upstream", "--no-reduce"]


def list_corpus(folder):
    return set(os.listdir(f"{folder}/corpus"))


for out in ("one", "again"):
    tilefuzz(*run, "--cases=30", f"--out={out}", status=(0, 1))
assert list_corpus("one") == list_corpus("again") and len(list_corpus("one")) > 5

assert "resuming" in tilefuzz(*run, "--cases=60", "--out=one", status=(0, 1))
assert load("one")["cases"] == sum(seed["cases"] for seed in load("one")["seeds"]) == 60
assert list_corpus("one") > list_corpus("again")
features = {}
for path in Path("one/corpus").iterdir():
    for feature in path.read_text().splitlines()[1].split()[2:]:
        assert features.setdefault((path.name[0], feature), path) == path

for index in range(2):
    tilefuzz(*run, "--cases=41", f"--shard={index}/2", f"--out=s{index}", status=(0, 1))
assert list_corpus("s0") != list_corpus("s1")
tilefuzz("merge", "s0", "s1", "--out=merged", status=(0, 1))
merged = load("merged")
assert merged["complete"] and len(merged["seeds"]) == 2
assert merged["cases"] == sum(seed["cases"] for seed in merged["seeds"]) == 41

shutil.copy("seeds/drop-scaling.mlir", "seeds/another.mlir")
assert "seeds, passes" in tilefuzz(*run, "--cases=90", "--out=one", status=2)
