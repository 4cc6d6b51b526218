# flake8: noqa: F821
import os
import shlex
import shutil
import subprocess

import lit.formats

config.name = "tilefuzz"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".mlir", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(config.build_dir, "tests")
config.environment["PATH"] = os.pathsep.join(
    [os.path.join(config.build_dir, "bin"), config.llvm_tools_dir, os.environ["PATH"]]
)
for name in ("plugin", "faults", "unguarded", "toy"):
    path = os.path.join(config.build_dir, "lib", f"tilefuzz-{name}.so")
    config.substitutions.append((f"%{{{name}}}", shlex.quote(path)))

config.substitutions.append(("%{llvm}", shlex.quote(config.llvm_tools_dir)))
if shutil.which("mlir-opt-19") and shutil.which("llc-19"):
    config.available_features.add("llvm-19")
    older = os.path.dirname(os.path.realpath(shutil.which("llc-19")))
    config.substitutions.append(("%{llvm-19}", shlex.quote(older)))
if shutil.which("qemu-aarch64"):
    if b"version 7.2" in subprocess.check_output(["qemu-aarch64", "--version"]):
        config.available_features.add("qemu-7.2")
if os.path.exists(os.path.join(config.build_dir, "qemu", "bin")):
    config.available_features.add("qemu-10")
