# A fault at any stage of the lowering to SME is blamed on its own step.
# REQUIRES: qemu-10
# RUN: %{script}
import json
from pathlib import Path

from campaigns import FAULTS, tilefuzz

KERNELS = Path(__file__).with_name("Inputs") / "tiles.mlir"
LOOPS = "convert-arm-sme-to-scf"
ALLOCATION = f"{LOOPS},convert-scf-to-cf,test-arm-sme-tile-allocation"
INTRINSICS = (
    f"{LOOPS},convert-scf-to-cf,"
    "enable-arm-streaming{streaming-mode=streaming-locally za-mode=new-za},"
    "convert-arm-sme-to-llvm"
)


def check(entry, pipeline, status):
    flags = [f"--entry={entry}", f"--pipeline={pipeline}", "--svl=128,256", "--json"]
    output = tilefuzz("check", KERNELS, *FAULTS, *flags, status=status)
    return json.loads(output.splitlines()[0])


for entry in ("mixed", "spilled"):
    for pipeline in (ALLOCATION, INTRINSICS):
        assert check(entry, pipeline, 0)["verdict"] == "pass"

for entry, before, fault in [
    ("mixed", "cse", "lost-layout"),
    ("mixed", "cse", "swapped-masks"),
    ("mixed", "cse", "lost-sign"),
    ("mixed", LOOPS, "skipped-slice"),
    ("mixed", ALLOCATION, "shared-tile"),
    ("mixed", INTRINSICS, "shared-tile"),
    ("mixed", INTRINSICS, "wide-zero"),
    ("mixed", INTRINSICS, "dropped-zero"),
    ("spilled", INTRINSICS, "dropped-reload"),
    ("mixed", INTRINSICS, "lost-direction"),
    ("mixed", INTRINSICS, "lost-subtraction"),
    ("mixed", INTRINSICS, "za-off"),
]:
    # A later step that changes the IR must not get the blame.
    blame = check(entry, f"{before},fault-sme-{fault},cse", 1)["blame"]
    assert (blame["step"], blame["last_step"]) == (f"fault-sme-{fault}", None), blame
