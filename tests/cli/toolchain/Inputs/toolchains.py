"""Makes toolchains out of LLVM 22's tools and a few lines of shell."""

import json
import shutil
from pathlib import Path

from campaigns import tilefuzz

LLVM = Path(shutil.which("mlir-opt")).parent
TOOLS = ["mlir-opt", "mlir-translate", "llc", "opt"]
SUBTRACT = """
func.func @kernel(%x: i32, %y: i32) -> i32 {
  %r = arith.subi %x, %y : i32
  return %r : i32
}
"""


def make(name, **scripts):
    """In a script, `real` is the tool that it stands in for."""
    folder = Path(name).resolve()
    folder.mkdir()
    for tool in TOOLS:
        script = scripts.get(tool.replace("-", "_"))
        if not script:
            (folder / tool).symlink_to(LLVM / tool)
            continue
        (folder / tool).write_text(
            "#!/bin/bash\nset -o pipefail\n"
            f'real() {{ "{LLVM / tool}" "$@"; }}\n'
            '[[ $1 != --version ]] || { real "$@"; exit; }\n'
            f"{script}\n"
        )
        (folder / tool).chmod(0o755)
    return folder


def edit_after(step, edit):
    """An mlir-opt that edits its output in a run that has `step`."""
    return f'if [[ $* == *{step}* ]]; then real "$@" | sed "{edit}"; else real "$@"; fi'


def check(program, *flags, status):
    """The record of the one function of `program`."""
    Path("kernel.mlir").write_text(program)
    output = tilefuzz("check", "kernel.mlir", "--json", *flags, status=status)
    (line,) = [line for line in output.splitlines() if line.startswith("{")]
    return json.loads(line)
