# RUN: %{script}
"""A write that fails is a clear error, and costs no earlier finding."""

import resource
import subprocess

from campaigns import ENDLESS, FAULTY, Campaign, count_started
from campaigns import load, read_files, tilefuzz, wait_for

LIMIT = (resource.RLIMIT_FSIZE, (512, 512))
flags = [*FAULTY, "--no-reduce", "-j1"]


def assert_explains(output):
    assert "error: cannot write 'out" in output and "File too large" in output, output


# The output goes to a pipe, which has no limit.
pipe = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
campaign = Campaign("out", *flags, ENDLESS, **pipe)
assert any("replay:" in line for line in campaign.process.stdout)
resource.prlimit(campaign.pid, *LIMIT)
assert_explains(campaign.process.stdout.read())
assert campaign.wait() == 2
wait_for(lambda: not campaign.list_processes())
findings = load("out")["findings"]
assert findings
for finding in findings:
    tilefuzz("repro", *FAULTY[:2], f"out/findings/{finding['id']}", status=1)

before = read_files("out")
resume = ["run", *flags, f"--cases={count_started('out') + 2}", "--out=out"]
full = {"preexec_fn": lambda: resource.setrlimit(*LIMIT)}
assert_explains(tilefuzz(*resume, status=2, **full))
assert read_files("out") == before

# Once there is room, both commands pick up where they failed.
tilefuzz(*resume, status=1)
assert_explains(tilefuzz("merge", "out", "--out=out-merged", status=2, **full))
tilefuzz("merge", "out", "--out=out-merged", status=1)
