# Each shipped entry knows its own reproducer. What a stray read finds depends on
# the addresses of one process, so an entry that misses gets two more of its own.
# RUN: %{script}
import json
import re
import subprocess
from pathlib import Path

from campaigns import BUILD, TILEFUZZ

SHARE = BUILD / "share/tilefuzz"
ENTRY = re.compile(r"(?m)^  - id: (.+)\n(?:    .*\n)+")


def replay(*lists):
    command = [TILEFUZZ, "known", "--json", "--timeout=0.5", *lists]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout
    return {record["id"]: record for record in map(json.loads, printed.splitlines())}


entries = {
    found[1]: found[0]
    for name in ("known-issues.yaml", "upstream-issues.yaml")
    for found in ENTRY.finditer((SHARE / name).read_text())
}
records = replay()
assert records.keys() == entries.keys(), records.keys() ^ entries.keys()
missed = [
    name for name in entries if records[name]["status"] not in ("fails", "erratic")
]
assert len(missed) <= 3, [records[name] for name in missed]

Path("reproducers").symlink_to(SHARE / "reproducers")
for name in missed:
    Path("one.yaml").write_text("format: 2\nissues:\n" + entries[name])
    statuses = (replay("one.yaml")[name]["status"] for _ in range(2))
    assert "fails" in statuses, records[name]
