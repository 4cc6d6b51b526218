# The guest runs through any command. tests/system/ssh has a real connection.
# RUN: %{script}
import shlex
from pathlib import Path

from campaigns import load, tilefuzz

MATMUL = Path(__file__).parents[1] / "check/Inputs/matmul.mlir"
BOARD = "qemu-aarch64 -cpu max,sme_fa64=off,sme512=on,sve128=on"


def check(runner, *flags, status=0):
    return tilefuzz("check", MATMUL, f"--runner={runner}", *flags, status=status)


def wrap(script):
    return f"sh -c {shlex.quote(script)} board"


# Cases run at the lengths that it has, whatever a login prints first.
chatty = wrap(f'printf "Welcome\\nlast login"; exec {BOARD} "$1"')
assert "@product: pass" in check(chatty)
flags = ["--seed=1", "--cases=6", "-j1", "--out=a"]
tilefuzz("run", f"--runner={BOARD}", *flags, status=0)
assert (list(load("a")["svl"]), list(load("a")["vl"])) == (["512"], ["128"])
assert "lengths that the runner has: 512" in check(BOARD, "--svl=256", status=2)
assert "streaming lengths [512]" in tilefuzz("doctor", f"--runner={BOARD}", status=0)

# What cannot work says why.
for runner, complaint in [
    (wrap("echo no route to board >&2; exit 255"), "no route to board"),
    (wrap("echo tilefuzz-guest 99"), "the guest speaks protocol 99"),
    (wrap("printf 'tilefuzz-guest 1\\r\\n'"), "goes through a terminal"),
    ("qemu-aarch64 -cpu neoverse-n1", "the runner has no SME"),
    (" ", "the command is empty"),
]:
    assert complaint in check(runner, status=2), runner
assert "cannot go with --target host" in check(BOARD, "--target=host", status=2)

# A connection that ends in the midst of a reply, or damages one, blames nobody.
for damage in ("stdbuf -o0 head -c 6000", "stdbuf -o0 tr '\\177' '\\176'"):
    Path("count").write_text("")
    unsteady = wrap(
        "echo >>count; if [ $(wc -l <count) = 2 ]; then "
        f'{BOARD} "$1" | {{ {damage}; kill $$; }}; else exec {BOARD} "$1"; fi'
    )
    assert "@product: pass" in check(unsteady, "--timeout=1"), damage
