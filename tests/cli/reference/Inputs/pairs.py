"""Checks each pair of kernels in a file, and prints the verdicts.

A pair starts with a line "pair NAME: SIGNATURE", which may end in flags for
`tilefuzz check`. The first body follows, then a line "becomes", and then the
body that a pass turns it into. Each body defines %r.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

source, scratch = map(Path, sys.argv[1:])
PAIR = r"^pair (\S+): (\(.*?\) -> (\S+))(.*?)\n(.*?)^becomes\n(.*?)^CHECK"
pairs = re.findall(PAIR, source.read_text(), re.M | re.S)
for name, signature, result, flags, *bodies in pairs:
    before, after = (
        f"func.func @f{signature} {{\n{body}return %r : {result}\n}}\n"
        for body in bodies
    )
    scratch.write_text(after)
    command = "tilefuzz check - -j1 --json --target host --pipeline cse --known none"
    opt = Path(__file__).with_name("swap-opt")
    checked = subprocess.run(
        [*command.split(), f"--opt={opt}", *flags.split()],
        input=before,
        env={**os.environ, "INSTEAD": str(scratch)},
        capture_output=True,
        text=True,
    )
    record = json.loads(checked.stdout or sys.exit(checked.stderr))
    print(f"{name}: {record['verdict']} {record['message']}")
