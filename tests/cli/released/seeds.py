# RUN: %{script}
"""Tokens and libFuzzer inputs of the release give the cases that they gave."""

import os
import re
import shlex
import shutil
from pathlib import Path

from campaigns import tilefuzz

shutil.copytree(Path(__file__).parent / "Inputs", "stored")
os.chdir("stored")


def get_program(*arguments):
    shutil.rmtree("kept", ignore_errors=True)
    tilefuzz("repro", *arguments, "--keep=kept", status=(0, 1))
    return Path("kept/00-input.mlir").read_text()


def drop_versions(case):
    return re.sub(r"tilefuzz.made_with = .*", "", case)


for path in sorted(Path("cases").iterdir()):
    comment, case = path.read_text().split("\n", 1)
    flags = shlex.split(comment[2:])
    made = tilefuzz("gen", *flags, "--generator-version=3", status=0)
    assert drop_versions(made) == drop_versions(case), path

    token = re.search(r'token = "(.*)"', case)[1]
    lists = ["--known=none"]
    if "own-workaround" in token:
        assert "'own-workaround'" in tilefuzz("repro", token, status=2)
        lists.append("--known=own.yaml")
    assert get_program(token, *lists) == get_program(path), path

# A list may give a shipped id another workaround.
other = Path("own.yaml").read_text().replace("own-workaround", "sme-frame-vl-above-svl")
Path("other.yaml").write_text(other)
token = re.search(r'token = "(.*)"', Path("cases/2.mlir").read_text())[1]
assert get_program(token, "--known=other.yaml") == get_program("cases/2.mlir")

for path in Path("corpus").iterdir():
    expected = Path("programs", path.name + ".mlir").read_text()
    assert get_program(path, "--target=host", "--pipeline=cse") == expected, path
