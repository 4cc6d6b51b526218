"""What the benchmarks share: flags, and the time and memory of process trees."""

import argparse
import collections
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

Ended = collections.namedtuple("Ended", "output seconds mib")


def create_parser(description):
    default = os.environ.get("BUILD", Path(__file__).resolve().parents[2] / "build")
    parser = argparse.ArgumentParser(description=description, allow_abbrev=False)
    parser.add_argument(
        "--build", type=lambda path: Path(path).resolve(), default=str(default)
    )
    parser.add_argument("--seed", type=int, default=1)
    return parser


def run_tilefuzz(arguments, *words, text="", statuses=(0, 1)):
    """Its output, the CPU time of all its processes, and the largest one's size."""
    command = [arguments.build / "bin/tilefuzz", *words]
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as errors:
        given.write(text)
        given.seek(0)
        process = subprocess.Popen(
            command, stdin=given, stdout=subprocess.PIPE, stderr=errors, text=True
        )
        with process.stdout:
            output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        # A finding is no error.
        if process.returncode not in statuses:
            errors.seek(0)
            sys.exit(f"tilefuzz {words[0]}: {output[-1000:]}{errors.read().strip()}")
    return Ended(output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def read_process(pid, file):
    """Empty once the process has ended."""
    try:
        return Path("/proc", str(pid), file).read_text()
    except OSError:
        return ""


def get_children(pid):
    return read_process(pid, f"task/{pid}/children").split()


def get_cpu_seconds(pid):
    """Of a process and its descendants, living or ended."""
    fields = read_process(pid, "stat").rpartition(")")[2].split()
    own = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
    return own + sum(map(get_cpu_seconds, get_children(pid)))


def get_resident_mib(pid, descendants=True):
    """A page that several processes share counts for each."""
    pages = sum(map(int, read_process(pid, "statm").split()[1:2]))
    own = pages * resource.getpagesize() / 2**20
    return own + sum(map(get_resident_mib, get_children(pid) if descendants else []))
