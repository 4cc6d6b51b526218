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
for name in ("plugin", "faults", "unguarded"):
    path = os.path.join(config.build_dir, "lib", f"tilefuzz-{name}.so")
    config.substitutions.append((f"%{{{name}}}", shlex.quote(path)))

if shutil.which("mlir-opt-19"):
    config.available_features.add("mlir-opt-19")
if shutil.which("qemu-aarch64"):
    if b"version 7.2" in subprocess.check_output(["qemu-aarch64", "--version"]):
        config.available_features.add("qemu-7.2")
if os.path.exists(os.path.join(config.build_dir, "qemu", "bin")):
    config.available_features.add("qemu-10")
