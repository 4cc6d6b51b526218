# RUN: %{script}
"""Each pass that lacks a guard is right on its seed, and wrong on a mutant."""

from campaigns import UNGUARDED, UNGUARDED_SEEDS, load, tilefuzz

run = ["run", *UNGUARDED, "--seed=1", "-j1", "--no-reduce", "--target=host"]
tilefuzz(*run, f"--seeds={UNGUARDED_SEEDS}", "--cases=12", "--out=seeds", status=0)
assert load("seeds")["verdicts"]["pass"] == 12
assert [use["applied"] for use in load("seeds")["patterns"].values()] == [1] * 12

run += ["--depth=interpret", "--cases=3000", "--stop-on-finding"]
for seed in sorted(UNGUARDED_SEEDS.glob("*.mlir")):
    tilefuzz(*run, f"--seeds={seed}", f"--out={seed.stem}", status=1)
    blamed = [finding["blame"]["step"] for finding in load(seed.stem)["findings"]]
    assert blamed == [f"unguarded-{seed.stem}"], blamed
