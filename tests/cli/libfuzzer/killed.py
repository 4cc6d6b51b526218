# RUN: %{script}
"""A guided run goes on when something else kills its worker."""

import os
import signal

from campaigns import BUILD, Campaign, load

flags = ["-runs=60", "-seed=1", "--target=host", "--pipeline=cse", "--out=out"]
os.mkdir("corpus")
run = Campaign("corpus", *flags, command=[BUILD / "bin/tilefuzz-libfuzzer"])


def find_worker():
    guards = [each for each in run.list_processes() if each.name == "tilefuzz-guard"]
    return guards and guards[0].parent


os.kill(run.wait_for(find_worker), signal.SIGKILL)
assert run.wait() == 0, run.get_output()
assert "a worker died (SIGKILL)" in run.get_output()
assert load("out")["cases"] == 60
assert load("out")["verdicts"]["unsupported"] == 0
