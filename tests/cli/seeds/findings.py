# RUN: %{script}
"""A mutant's finding is saved, and replays, reduces and exports like any other."""

import subprocess
from pathlib import Path

from campaigns import UNGUARDED, UNGUARDED_SEEDS, load, tilefuzz

seed = UNGUARDED_SEEDS / "forward-store.mlir"
run = ["run", *UNGUARDED, f"--seeds={seed}", "--target=host", "--seed=1", "-j1"]
tilefuzz(*run, "--cases=3000", "--stop-on-finding", "--out=out", status=1)
summary = load("out")
finding = summary["findings"][0]
assert finding["blame"]["step"] == "unguarded-forward-store", finding
assert finding["blame"]["pattern"] == "ForwardStore"
assert finding["first_index"] > 0 and finding["reduced"]
pattern = summary["patterns"]["ForwardStore"]
assert summary["cases"] >= pattern["tried"] > pattern["applied"] > 0

folder = Path("out/findings", finding["id"])
assert (folder / "case.mlir").read_text().startswith(f"// Seed: {seed} @reload\n")
assert subprocess.run(finding["replay_command"], shell=True, cwd="out").returncode == 1
tilefuzz("reduce", *UNGUARDED, folder / "case.mlir", "-o", "small.mlir", status=(0, 1))
assert "mismatch" in tilefuzz("check", *UNGUARDED, "small.mlir", status=1)
tilefuzz("to-lit", *UNGUARDED, "small.mlir", "--xfail", "-o", "tests", status=0)
assert b"Expectedly Failed: 1" in subprocess.check_output(["lit", "tests"])
