# RUN: %{script} %{ci}
"""The scripts that the CI recipes call, run as they are on a developer's machine."""

import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

from campaigns import BUILD, ENDLESS, FAULTY, Campaign, assert_same_counts, load

scripts = Path(sys.argv[1], "campaign")
Path("my faults.so").symlink_to(FAULTY[1])
os.environ["TILEFUZZ_BIN"] = str(BUILD / "bin")
os.environ["GITHUB_STEP_SUMMARY"] = "job.md"


def call(script, *arguments):
    return subprocess.run([scripts / script, *arguments]).returncode


assert call("run", "clean", "--seed=1", "--cases=2", "-j1", "--target=host") == 0
assert call("run", "bad", "--no-such-flag") == 2
assert call("shard", "bad", "--no-such-flag") == 2
assert call("shard", "bad", "0/2", "--no-such-flag") == 2

flags = [FAULTY[0], "my faults.so", *FAULTY[2:], "--no-reduce", "-j1"]
os.environ["TILEFUZZ_FLAGS"] = shlex.join(flags)
assert call("run", "whole", "--cases=20") == 1
assert call("shard", "the night", "0/2", "--cases=20") == 0
assert call("merge", "the night") == 2
assert call("shard", "the night", "1/2", "--cases=20") == 0
assert call("merge", "the night") == 1
assert_same_counts("the night/merged", "whole")

job = Path("job.md").read_text()
assert job.count("## tilefuzz") == 4 and "shard 1/2 of seed 1 is missing" in job, job

# A scheduler may signal the script alone.
campaign = Campaign("cut", "0/2", ENDLESS, command=[scripts / "shard"])
campaign.wait_for_output("new finding")
assert campaign.end(signal.SIGTERM) == 0
assert not campaign.list_processes()
assert load("cut/parts/shard-0")["findings"]
assert Path("cut/parts/shard-0/report.html").exists()
