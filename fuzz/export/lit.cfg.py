# flake8: noqa: F821
"""Runs the tests that `tilefuzz to-lit` and campaigns write.

  lit -Dopt=PROGRAM     the mlir-opt that runs the schedules
      -Dtoolchain=DIR   the tools that tests written with --toolchain compile with
      -Dplugin=LIST     plugins, or folders that hold them, separated by ':'
      -Dqemu=PROGRAM    the emulator
      -Dllvm=FOLDER     where mlir-opt, llc, FileCheck and the rest are
      -Dtilefuzz=FOLDER where tilefuzz and tilefuzz-opt are
      -Dscratch=FOLDER  keep the tests' files there

An XFAIL test may say why it fails, in lines of the form `FAILS-WITH: TOOL: TEXT`.
If it fails in any other way, it is reported as UNRESOLVED.
"""

import atexit
import json
import multiprocessing
import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile

import lit.formats
import lit.Test
import lit.TestRunner
from lit.TestingConfig import SubstituteCaptures

params = lit_config.params
root = os.path.abspath(config.test_source_root or os.path.dirname(__file__))


def read(path):
    try:
        with open(path, encoding="utf-8", errors="surrogateescape") as file:
            return file.read()
    except OSError:
        return ""


def first_existing(*paths):
    return next((os.path.abspath(p) for p in paths if p and os.path.exists(p)), None)


def which(name, path=None):
    found = name and shutil.which(name, path=path)
    return os.path.abspath(found) if found else None


def find_folder(key, programs, *usual):
    """The folder that holds the first of `programs`, or another name for it."""
    if key in params:
        given = os.path.abspath(params[key])
        given = os.path.dirname(given) if os.path.isfile(given) else given
        if not which(programs[0], given):
            lit_config.fatal(f"-D{key}: there is no {programs[0]} in {given}")
        return given
    places = [getattr(config, key + "_dir", None), saved.get(key), *usual]
    found = [which(programs[0], place) for place in places if place]
    found = first_existing(*found, *map(which, programs))
    return os.path.dirname(os.path.realpath(found)) if found else None


def find_given(key):
    given = params[key]
    return which(given) or lit_config.fatal(f"-D{key}: cannot find '{given}'")


def installed(relative):
    return tilefuzz and first_existing(os.path.join(tilefuzz, "..", relative))


def find_qemu():
    if "qemu" in params:
        return find_given("qemu")
    if os.environ.get("TILEFUZZ_QEMU"):
        return which(os.environ["TILEFUZZ_QEMU"])
    names = ["qemu-execve-aarch64", "qemu-aarch64", "qemu-aarch64-static"]
    fetched = installed("qemu/bin/qemu-execve-aarch64")
    return first_existing(saved.get("qemu"), fetched, *map(which, names))


def find_opt(name, noted):
    if "opt" in params:
        return find_given("opt")
    return first_existing(noted, llvm and which(name, llvm), which(name))


def find_toolchain(noted):
    if "toolchain" in params:
        given = params["toolchain"]
        return first_existing(os.path.join(given, "bin"), given)
    return first_existing(noted or llvm)


def find_plugin(name, noted):
    given = [path for path in params.get("plugin", "").split(os.pathsep) if path]
    for path in given:
        if not os.path.exists(path):
            lit_config.fatal(f"-Dplugin: cannot find '{path}'")
    files = [path for path in given if os.path.isfile(path)]
    return first_existing(
        *(path for path in files if os.path.basename(path) == name),
        *(os.path.join(path, name) for path in given),
        *(files if len(given) == 1 else []),
        noted,
        installed("lib/" + name),
    )


def quote(word):
    """`word` as one word of a RUN line."""
    return shlex.quote(word).replace("%", "%%")


def define(token, value, advice):
    """Makes `token` stand for the file `value`, if a test uses it."""
    if not any(token in text for text in tests.values()):
        return
    if not value:
        lit_config.error(f"cannot find what {token} stands for; {advice}")
    word = quote(value) if value else "missing"
    config.substitutions.append((re.escape(token), word))


def get_memory_limit(programs):
    """Empty if one of `programs` cannot start under it, as with a sanitizer."""
    limit = [which("prlimit"), f"--data={4 << 30}"]
    if not limit[0] or any(
        subprocess.run([*limit, program, "--version"], capture_output=True).returncode
        for program in programs
        if program
    ):
        return ""
    return " ".join(map(quote, limit))


def find_tests():
    """The text of each test. The other files of IR are excluded."""
    found, others = {}, set()
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            if name.endswith((".mlir", ".ll")) and name not in config.excludes:
                path = os.path.join(folder, name)
                text = read(path).split("\n// END.\n")[0]
                if "RUN:" in text:
                    found[path] = text
                else:
                    others.add(name)
    config.excludes += others - {os.path.basename(path) for path in found}
    return found


def make_scratch_folder():
    """A folder that is removed when lit ends, even if a signal ends it."""
    folder = tempfile.mkdtemp(prefix="tilefuzz-lit-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    # The shell reads until lit and its workers, which hold the pipe, are gone.
    subprocess.Popen(
        ["sh", "-c", 'read -r nothing; rm -rf "$0"', folder],
        stdin=os.pipe()[0],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    return folder


def name_tool(command):
    """The tool that `command` runs, under its usual name."""
    wrapper = r"(.*/)?prlimit|timeout|not|KILL|-.*|\d+"
    word = next(w for w in shlex.split(command) if not re.fullmatch(wrapper, w))
    if os.path.dirname(word) in toolchains:
        return os.path.basename(word)
    return "mlir-opt" if word in opts else "qemu" if word == qemu else word


def summarize_file_check(output):
    """The check that failed, and the line of input that was there instead."""
    failed = re.search(r": error: (CHECK\S*): .*\n.*?\1: (.*)", output)
    if not failed:
        return ""
    if failed[1] == "CHECK-NOT":
        return f"found {failed[2]}\n"
    where = re.search(r":(\d+):(\d+): note: (scanning from|previous match)", output)
    number = where and int(where[1]) + (where[2] != "1")
    got = re.search(rf"^ +{number}: (.*?) *$", output, re.MULTILINE)
    return f"expected {failed[2]}" + (f", got {got[1]}\n" if got else "\n")


def find_failure(log):
    """The first tool that failed in lit's log, and what it printed."""
    for entry in log.split("\n# executed command: ")[1:]:
        command, _, rest = entry.partition("\n# ")
        status = re.search(r"\n# error: command failed with exit status: (-?\d+)", rest)
        if not status:
            continue
        tool, code = name_tool(command), int(status[1])
        output = "".join(re.findall(r"^# \| (.*\n)", rest, re.MULTILINE))
        if tool == "FileCheck":
            output = summarize_file_check(output) + output
        signals = {each.value: each.name for each in signal.Signals}
        name = signals.get(-code) or signals.get(code - 128)
        ending = f"killed by {name}" if name else f"exit status {code}"
        return tool, f"{output}{ending}\n"
    return "lit", ""


def is_reason(reason, tool, output):
    """As in FileCheck, {{...}} holds a regular expression."""
    expected_tool, _, text = reason.partition(": ")
    pieces = enumerate(re.split(r"\{\{(.*?)\}\}", text.strip()))
    pattern = "".join(f"(?:{p})" if i % 2 else re.escape(p) for i, p in pieces)
    return tool == expected_tool and pattern and re.search(pattern, output)


def is_llvm_style(text):
    return re.search(r"(RUN|DEFINE):.* %s\b", text)


def get_llvm_style_substitutions():
    """What llvm-project's configuration gives a test, and limits on its tools."""

    def captures(*words):
        return SubstituteCaptures(" ".join(words))

    def escape(path):
        return quote(path or "missing").replace("\\", "\\\\")

    # There is no mlir-runner for AArch64 here, so the test is linked instead.
    emulation = (
        r"%mcr_aarch64_cmd -march=aarch64(.*?) -entry-point-result=void"
        r" +-shared-libs=\S+"
    )
    return [
        (
            r"(timeout[^|]*)?" + emulation,
            captures(
                "mlir-translate --mlir-to-llvmir | llc -mtriple=aarch64-linux-gnu",
                r"\2 -relocation-model=pic -filetype=obj -o %t.o && ld.lld %t.o",
                escape(runtime),
                r"-o %t.exe && \1 %{guard}",
                escape(qemu),
                "-cpu max,sme_fa64=off %t.exe",
            ),
        ),
        (
            r"(\) |\| |&& ) *(timeout|mlir-opt|%\{mlir-opt[^ ]*|mlir-runner|llc|opt) ",
            SubstituteCaptures(r"\1%{guard} \2 "),
        ),
        (r"%\{guard\}", f"{memory_limit} timeout --foreground -s KILL 100"),
        (r"(?<= )mlir-opt(?= %s)", quote(find_opt("mlir-opt", None))),
        ("%mlir_c_runner_utils", quote(utils)),
    ]


class ExportedTest(lit.formats.ShTest):
    def execute(self, test, lit_config):
        path = test.getSourcePath()
        if path in skipped:
            return lit.Test.Result(lit.Test.UNSUPPORTED, "This test needs tilefuzz.")
        scratch = lit.TestRunner.getTempPaths(test)[1] + ".tmp"
        self.extra_substitutions = [
            # Tests of version 0.1 repeat a command with a loop of the shell.
            (
                r"for try in \$\(seq 10\); do(.*)\|\| exit 1; done",
                SubstituteCaptures("&&".join([r"\1"] * 10)),
            ),
            *(llvm_style if is_llvm_style(tests.get(path, "")) else []),
            (r'"%s"|%s\b', quote(path)),
            (r'"%t"|%t\b', quote(scratch)),
        ]
        result = super().execute(test, lit_config)
        if result.code != lit.Test.FAIL:
            return result
        tool, output = find_failure(result.output)
        # `tilefuzz to-lit` takes the reason for a new test from this file.
        with open(scratch + ".failure", "w", encoding="utf-8") as file:
            file.write(f"{tool}\n{output}")
        reasons = re.findall(r"^(?://|;) FAILS-WITH: (.*)", tests.get(path, ""), re.M)
        for reason in reasons if test.isExpectedToFail() else []:
            if not is_reason(reason, tool, output):
                complaint = f"The test fails in {tool}, but not with: {reason}\n"
                return lit.Test.Result(lit.Test.UNRESOLVED, complaint + result.output)
        return result


# lit pickles the format for its workers, which must be able to look the class up.
ExportedTest.__module__ = lit.formats.__name__
ExportedTest.__qualname__ = f"ExportedTest{id(config)}"
setattr(lit.formats, ExportedTest.__qualname__, ExportedTest)
multiprocessing.set_start_method("fork", force=True)

config.name = "tilefuzz-exported"
config.test_format = ExportedTest()
config.suffixes = [".mlir", ".ll"]
config.excludes = ["Inputs"]
if os.path.exists(os.path.join(root, "summary.json")):
    config.excludes += ["case.mlir", "reduced.mlir"]
config.test_source_root = root
if "scratch" in params:
    config.test_exec_root = os.path.abspath(params["scratch"])
elif not config.test_exec_root:
    config.test_exec_root = make_scratch_folder()

tests = find_tests()
saved = json.loads(read(os.path.join(root, "lit.paths.json")) or "{}")
tilefuzz = find_folder("tilefuzz", ["tilefuzz"])
llvm = find_folder("llvm", ["mlir-opt", "mlir-opt-22"], "/usr/lib/llvm-22/bin")
if not llvm:
    lit_config.fatal("cannot find LLVM's tools; give their folder with -Dllvm=")
runtime = installed("lib/tilefuzz/runtime-aarch64.o")
skipped = {
    path
    for path, text in tests.items()
    if (not runtime and ("%{runtime}" in text or "%mcr_aarch64_cmd" in text))
    or (not tilefuzz and re.search(r"(RUN|DEFINE):.*tilefuzz(-opt| check) ", text))
}
if skipped:
    lit_config.note(
        f"skipping {len(skipped)} of {len(tests)} tests, which need tilefuzz or its"
        " runtime; give the folder that holds tilefuzz with -Dtilefuzz="
    )
    tests = {path: text for path, text in tests.items() if path not in skipped}
config.environment["PATH"] = os.pathsep.join(
    filter(None, [tilefuzz, llvm, os.environ.get("PATH")])
)
# Fresh memory is filled with 0x7f, as it is where tilefuzz runs kernels.
config.environment["GLIBC_TUNABLES"] = (
    "glibc.malloc.perturb=128:glibc.malloc.tcache_count=0"
)

define("%{mlir-opt}", find_opt("mlir-opt", None), "use -Dopt=")
qemu = find_qemu()
define("%{qemu}", qemu, "use -Dqemu=")
define("%{runtime}", runtime, "use -Dtilefuzz=")
utils = os.path.join(llvm, "..", "lib", "libmlir_c_runner_utils.so")
define("%{mlir_c_runner_utils}", first_existing(utils), "use -Dllvm=")
flag = "--opt=" + quote(find_given("opt")) if "opt" in params else ""
config.substitutions.append((re.escape("%{opt-flag}"), flag))

# NAME~HASH stands for the path in the file NAME~HASH.path beside the test, and
# else for whatever is called NAME.
reference = r"%\{(mlir-opt|plugin|toolchain):(([\w+.-]+)(~\w+)?)\}"
named = {}
toolchains = set()
for path, text in tests.items():
    for match in re.finditer(reference, text):
        note = os.path.join(os.path.dirname(path), match[2] + ".path")
        named[match[0]] = (match[1], match[3], read(note).rstrip("\n"))
for token, (kind, name, noted) in named.items():
    if kind == "plugin":
        define(token, find_plugin(name, noted), "use -Dplugin=")
    elif kind == "toolchain":
        folder = find_toolchain(noted)
        toolchains.add(folder)
        define(token, folder, "use -Dtoolchain=")
    else:
        define(token, find_opt(name, noted), "use -Dopt=")

opts = {find_opt(*each[1:]) for each in named.values() if each[0] == "mlir-opt"}
opts.update(os.path.join(folder, "mlir-opt") for folder in toolchains if folder)
opts.add(find_opt("mlir-opt", None))
memory_limit = ""
if any("%{memory-limit}" in text or is_llvm_style(text) for text in tests.values()):
    memory_limit = get_memory_limit([*opts, installed("bin/tilefuzz-opt")])
config.substitutions.append((re.escape("%{memory-limit}"), memory_limit))

llvm_style = get_llvm_style_substitutions()
config.available_features.add("arm-emulator")
if not qemu and any("%mcr_aarch64_cmd" in text for text in tests.values()):
    lit_config.error("cannot find the emulator; use -Dqemu=")
