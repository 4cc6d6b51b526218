# RUN: %{script}
"""A campaign leaves alone a folder that is another's, or is in use."""

import signal
from pathlib import Path

from campaigns import ENDLESS, Campaign, read_files, tilefuzz

flags = ["-j1", "--target=host"]
ours = ["--seed=1", "--pipeline=cse"]


def assert_refused(reason, out, *arguments):
    before = read_files(out)
    assert reason in tilefuzz(*arguments, f"--out={out}", status=2)
    assert read_files(out) == before


run = ["run", *flags, "--cases=2"]
tilefuzz(*run, *ours, "--out=taken", status=0)
assert_refused("its seed is 1", "taken", *run, "--seed=2", "--pipeline=cse")
assert_refused("other generators", "taken", *run, "--seed=1", "--pipeline=sccp")
assert_refused("other known issues", "taken", *run, *ours, "--known=none")
assert_refused("another shard", "taken", *run, *ours, "--shard=1/2")

for name in ("notes.txt", "summary.json"):
    folder = Path(f"with-{name}")
    folder.mkdir()
    (folder / name).write_text("{}")
    assert_refused("not a campaign's", folder, *run, *ours)
    assert_refused("not a campaign's", folder, "merge", "taken")

campaign = Campaign("busy", *flags, *ours, ENDLESS)
campaign.wait_for(Path("busy/summary.json").exists)
assert "is in use" in tilefuzz(*run, *ours, "--out=busy", status=2)
assert "is in use" in tilefuzz("merge", "taken", "--out=busy", status=2)
campaign.end(signal.SIGTERM)

for expected in ("tilefuzz-out", "tilefuzz-out-2"):
    assert f"results are in {expected}\n" in tilefuzz(*run, *ours, status=0)
