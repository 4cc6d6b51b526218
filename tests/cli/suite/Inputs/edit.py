"""Holds each function of a test against an edited copy, with `tilefuzz diff`.

A line `// EDIT NAME: OLD => NEW` makes a copy in which OLD is replaced within
the function that follows the line; ` && ` joins several replacements. For each
such line this prints the name, the verdict and the message.
"""

import json
import re
import subprocess
import sys

path, copy, *flags = sys.argv[1:]
text = open(path).read()
for edit in re.finditer(r"^// EDIT ([\w-]+): (.*)$", text, re.M):
    pattern = re.compile(r"^func\.func @(\w+).*?^}", re.M | re.S)
    function = pattern.search(text, edit.end())
    body = function.group()
    for replacement in edit[2].split(" && "):
        old, new = (part.strip() for part in replacement.split("=>"))
        assert old in body, f"{edit[1]}: @{function[1]} lacks {old!r}"
        body = body.replace(old, new)
    with open(copy, "w") as file:
        file.write(text[: function.start()] + body + text[function.end():])
    command = ["tilefuzz", "diff", path, copy, "--json", "-j1"]
    command += ["--entry", function[1], *flags]
    record = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)
    print(f"{edit[1]}: {record['verdict']} ({record['depth']}) {record['message']}")
