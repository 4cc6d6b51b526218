# RUN: %{script}
"""Campaign folders of the release resume and merge, whatever the lists now hold."""

import os
import shutil
import subprocess
from pathlib import Path

from campaigns import BUILD, load, tilefuzz

shutil.copytree(Path(__file__).parent / "Inputs", "stored")
os.chdir("stored")
FLAGS = "--seed=2 --profile=upstream --target=host --known=upstream --timeout=2".split()
released = load("finished")


def assert_holds(new, old, where):
    """Every key of `old` is in `new`, with its value."""
    if isinstance(old, dict):
        for key in old:
            assert_holds(new[key], old[key], f"{where}.{key}")
    elif isinstance(old, list):
        assert len(new) == len(old), where
        for pair in zip(new, old):
            assert_holds(*pair, where)
    else:
        assert new == old, (where, new, old)


tilefuzz("merge", "finished", "--out=merged", status=0)
assert_holds(load("merged")["findings"], released["findings"], "merged")
tilefuzz("run", *FLAGS, "--cases=24", "--out=finished", status=0)
assert_holds(load("finished"), {**released, "versions": {}}, "finished")
tilefuzz("repro", "--known=upstream", *Path("finished/findings").iterdir(), status=0)

# An installation whose shipped lists have lost and gained entries.
for folder in ("libexec", "share"):
    shutil.copytree(BUILD / folder, Path("later", folder))
Path("later/bin").mkdir()
later = shutil.copy(BUILD / "bin/tilefuzz", "later/bin")
entry = Path("own.yaml").read_text()
Path("later/share/tilefuzz/known-issues.yaml").write_text(entry)
with open("later/share/tilefuzz/upstream-issues.yaml", "a") as file:
    file.write("---\n" + entry.replace("own-workaround", "another"))

command = [later, "run", *FLAGS, "--cases=24", "--out=interrupted"]
assert subprocess.run([*command, "--generator-version=4"]).returncode == 2
assert subprocess.run([*command, "--known=own.yaml"]).returncode == 2
subprocess.run(command, check=True)
keys = "cases complete verdicts ops element_types recipe compiler".split()
assert_holds(load("interrupted"), {key: released[key] for key in keys}, "resumed")
