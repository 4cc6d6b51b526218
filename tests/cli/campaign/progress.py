# RUN: %{script}
"""Progress is one line on a terminal, and plain lines in a log."""

import os
import pty
import re
import select
import signal
import termios

from campaigns import ENDLESS, Campaign, wait_for

flags = ["--seed=1", "-j1", "--target=host", "--pipeline=cse", ENDLESS]

campaign = Campaign("log", *flags)
campaign.wait_for_output("not compared\n")
campaign.end(signal.SIGINT)
log = campaign.log.read_bytes()
assert re.search(rb"^\d+/1000000 cases, \d+ s, .* not compared$", log, re.M), log
assert b"\r" not in log and b"\033" not in log, log

ours, theirs = pty.openpty()
termios.tcsetwinsize(theirs, (24, 30))
os.environ["TERM"] = "xterm"
campaign = Campaign("terminal", *flags, stderr=theirs)
shown = b""


def has_shown(pattern):
    global shown
    if select.select([ours], [], [], 0)[0]:
        shown += os.read(ours, 4096)
    return re.search(pattern, shown)


campaign.wait_for(lambda: has_shown(rb"(\r\d+/1000000 cases[^\r]*\033\[K){2}"))
assert b"\n" not in shown, shown
assert all(len(line) < 30 for line in re.findall(rb"\r([^\033]*)\033", shown)), shown
campaign.end(signal.SIGINT)
# The line is wiped before anything else is said.
wait_for(lambda: has_shown(rb"\r\033\[Ktilefuzz: "))
