# flake8: noqa: F821
"""Gives tests only what they get in llvm-project's tree, on a machine without SME."""

import os
import shutil

import lit.formats

config.name = "llvm-tree"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".mlir", ".ll"]
tools = os.path.dirname(os.path.realpath(shutil.which("FileCheck")))
config.environment["PATH"] = os.pathsep.join([tools, "/usr/bin", "/bin"])
for name in ("mlir_runner_utils", "mlir_c_runner_utils"):
    config.substitutions.append((f"%{name}", f"{tools}/../lib/lib{name}.so"))
