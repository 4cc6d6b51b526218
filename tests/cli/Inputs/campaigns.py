"""Starts campaigns and looks at what they leave. Nothing waits for a fixed time."""

import atexit
import collections
import contextlib
import json
import os
import signal
import subprocess
import time
from pathlib import Path

BUILD = Path(os.environ["TILEFUZZ_BUILD"])
TILEFUZZ = BUILD / "bin/tilefuzz"
FAULTS = ["--load-pass-plugin", BUILD / "lib/tilefuzz-faults.so"]
UNGUARDED = ["--load-pass-plugin", BUILD / "lib/tilefuzz-unguarded.so"]
UNGUARDED_SEEDS = Path(__file__).resolve().parents[2] / "unguarded/seeds"
# Cheap cases, of which many fail and many pass.
FAULTY = [*FAULTS, "--pipeline=fault-wrong-value", "--target=host", "--seed=1"]
# More cases than any test lets a campaign finish.
ENDLESS = "--cases=1000000"
PATIENCE = 120


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result


def tilefuzz(*arguments, status, **options):
    """Runs a command to its end, and gives all that it printed."""
    result = subprocess.run(
        [TILEFUZZ, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=PATIENCE,
        **options,
    )
    expected = status if isinstance(status, tuple) else (status,)
    assert result.returncode in expected, (result.returncode, result.stdout)
    return result.stdout


def load(folder):
    return json.loads(Path(folder, "summary.json").read_text())


def get_counts(folder):
    """All that depends on nothing but which cases were run."""
    summary = load(folder)
    keys = "cases verdicts reasons fired changed ops element_types instructions svl vl"
    counts = {key: summary[key] for key in keys.split()}
    counts["buckets"] = collections.Counter()
    for finding in summary["findings"]:
        counts["buckets"][finding["bucket"]] += finding["count"]
    return counts


def assert_same_counts(folder, reference):
    actual, expected = get_counts(folder), get_counts(reference)
    assert expected["buckets"], "the planted fault was not found"
    for key in expected:
        assert actual[key] == expected[key], (key, actual[key], expected[key])


def count_started(folder):
    """The least --cases that covers all the cases that are done."""
    summary = load(folder)
    return max([summary["done_below"] - 1, *summary["done_beyond"]]) + 1


def read_files(folder):
    paths = Path(folder).rglob("*")
    return {path: path.read_bytes() for path in paths if path.is_file()}


Process = collections.namedtuple("Process", "pid name state parent")


class Campaign:
    """`tilefuzz run` in the background, in a session of its own."""

    def __init__(self, out, *flags, command=(TILEFUZZ, "run", "--out"), **options):
        self.log = Path(f"{out}.log")
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, out, *flags],
                start_new_session=True,
                **{"stdout": log, "stderr": log, **options},
            )
        self.pid = self.process.pid
        atexit.register(self.kill_what_is_left)

    def kill_what_is_left(self):
        for process in self.list_processes():
            with contextlib.suppress(ProcessLookupError):
                os.kill(process.pid, signal.SIGKILL)

    def list_processes(self):
        processes = []
        for pid in filter(str.isdigit, os.listdir("/proc")):
            try:
                stat = Path("/proc", pid, "stat").read_text(errors="replace")
            except OSError:
                continue
            name, _, rest = stat.partition("(")[2].rpartition(")")
            state, parent, _, session = rest.split()[:4]
            if int(session) == self.pid and state not in "ZX":
                processes.append(Process(int(pid), name, state, int(parent)))
        return processes

    def get_output(self):
        return self.log.read_text()

    def wait_for(self, condition):
        def holds():
            assert self.process.poll() is None, self.get_output()
            return condition()

        return wait_for(holds)

    def wait_for_output(self, text):
        self.wait_for(lambda: text in self.get_output())

    def wait(self):
        return self.process.wait(PATIENCE)

    def end(self, number):
        self.process.send_signal(number)
        return self.wait()
