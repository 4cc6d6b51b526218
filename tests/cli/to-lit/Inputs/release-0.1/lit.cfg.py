# flake8: noqa: F821
"""Runs the tests that `tilefuzz to-lit` and campaigns write.

  lit -Dopt=PROGRAM     the mlir-opt that runs the schedules
      -Dplugin=LIST     plugins, or folders that hold them, separated by ':'
      -Dqemu=PROGRAM    the emulator
      -Dllvm=FOLDER     where mlir-opt, llc, FileCheck and the rest are
      -Dtilefuzz=FOLDER where tilefuzz and tilefuzz-opt are
      -Dscratch=FOLDER  keep the tests' files there
"""

import atexit
import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile

import lit.formats

params = lit_config.params
root = config.test_source_root or os.path.dirname(os.path.abspath(__file__))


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


def define(token, value, advice):
    """Makes `token` stand for the file `value`, if a test uses it."""
    if not any(token in text for text in tests.values()):
        return
    if not value:
        lit_config.error(f"cannot find what {token} stands for; {advice}")
    word = shlex.quote(value) if value else "missing"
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
    return shlex.join(limit)


def find_tests():
    """The text of each test. The other MLIR files are excluded."""
    found, others = {}, set()
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            if name.endswith(".mlir") and name not in config.excludes:
                path = os.path.join(folder, name)
                text = read(path).split("\n// END.\n")[0]
                if "RUN:" in text:
                    found[path] = text
                else:
                    others.add(name)
    config.excludes += others - {os.path.basename(path) for path in found}
    return found


config.name = "tilefuzz-exported"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".mlir"]
config.excludes = ["Inputs"]
if os.path.exists(os.path.join(root, "summary.json")):
    config.excludes += ["case.mlir", "reduced.mlir"]
config.test_source_root = root
if "scratch" in params:
    config.test_exec_root = os.path.abspath(params["scratch"])
elif not config.test_exec_root:
    config.test_exec_root = tempfile.mkdtemp(prefix="tilefuzz-lit-")
    atexit.register(shutil.rmtree, config.test_exec_root, ignore_errors=True)

tests = find_tests()
saved = json.loads(read(os.path.join(root, "lit.paths.json")) or "{}")
tilefuzz = find_folder("tilefuzz", ["tilefuzz"])
llvm = find_folder("llvm", ["mlir-opt", "mlir-opt-22"], "/usr/lib/llvm-22/bin")
if not llvm:
    lit_config.fatal("cannot find LLVM's tools; give their folder with -Dllvm=")
if not tilefuzz and re.search(r"tilefuzz(-opt| check) ", "".join(tests.values())):
    lit_config.error("cannot find tilefuzz; give its folder with -Dtilefuzz=")
config.environment["PATH"] = os.pathsep.join(
    filter(None, [tilefuzz, llvm, os.environ.get("PATH")])
)
# Fresh memory is filled with 0x7f, as it is where tilefuzz runs kernels.
config.environment["GLIBC_TUNABLES"] = (
    "glibc.malloc.perturb=128:glibc.malloc.tcache_count=0"
)

define("%{mlir-opt}", find_opt("mlir-opt", None), "use -Dopt=")
define("%{qemu}", find_qemu(), "use -Dqemu=")
define("%{runtime}", installed("lib/tilefuzz/runtime-aarch64.o"), "use -Dtilefuzz=")
utils = os.path.join(llvm, "..", "lib", "libmlir_c_runner_utils.so")
define("%{mlir_c_runner_utils}", first_existing(utils), "use -Dllvm=")
flag = "--opt=" + shlex.quote(find_given("opt")) if "opt" in params else ""
config.substitutions.append((re.escape("%{opt-flag}"), flag))

# NAME~HASH stands for the path in the file NAME~HASH.path beside the test, and
# else for whatever is called NAME.
named = {}
for path, text in tests.items():
    for match in re.finditer(r"%\{(mlir-opt|plugin):(([\w+.-]+)(~\w+)?)\}", text):
        note = os.path.join(os.path.dirname(path), match[2] + ".path")
        named[match[0]] = (match[1], match[3], read(note).rstrip("\n"))
for token, (kind, name, noted) in named.items():
    if kind == "plugin":
        define(token, find_plugin(name, noted), "use -Dplugin=")
    else:
        define(token, find_opt(name, noted), "use -Dopt=")

if any("%{memory-limit}" in text for text in tests.values()):
    opts = {find_opt(*each[1:]) for each in named.values() if each[0] != "plugin"}
    opts |= {find_opt("mlir-opt", None), installed("bin/tilefuzz-opt")}
    config.substitutions.append((re.escape("%{memory-limit}"), get_memory_limit(opts)))
