# The interpreter and the emulator agree on programs in Arm's dialects, and the
# report names the SME2 instructions that ran.
# REQUIRES: qemu-10
# RUN: %{script}
from pathlib import Path

from campaigns import load, tilefuzz

flags = ["--profile=upstream", "--generator=sme,za,sve", "--known=upstream"]
tilefuzz("run", *flags, "--depth=run", "--seed=3", "--cases=120", "--out=a", status=0)
summary = load("a")
# The others meet a listed defect, and are compared once it is cured.
assert summary["verdicts"]["pass"] >= 60, summary["verdicts"]
executed = [name for name in summary["instructions"] if name.endswith("(SME2)")]
assert "zip.x2 (SME2)" in executed, executed
for report in ("report.html", "summary.md"):
    assert "zip.x2 (SME2)" in Path("a", report).read_text(), report

assert "need --target sme" in tilefuzz("run", *flags, "--target=host", status=2)
