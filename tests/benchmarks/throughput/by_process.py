"""The usual way to check a case: one process for each tool.

The compiled kernel runs at all its lengths in one QEMU, and the reference is
the plain lowering under mlir-runner. It is a hard yardstick: the driver is
compiled once, data and results are not text, and the only time that counts is
that of the tools, so making the case and this script cost nothing.
"""

import collections
import os
import re
import struct
import subprocess
from pathlib import Path

WRAP = "func.func(llvm-request-c-wrappers)"
APPLY_SCRIPT = (
    "transform-preload-library{transform-library-paths=script.mlir},"
    "transform-interpreter"
)
REFERENCE = (
    "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops"
    " function-boundary-type-conversion=identity-layout-map},lower-affine,"
    "convert-linalg-to-loops,func.func(lower-vector-mask),"
    "convert-vector-to-scf{full-unroll},expand-strided-metadata,lower-affine,"
    "convert-scf-to-cf,convert-vector-to-llvm,convert-to-llvm,"
    "reconcile-unrealized-casts"
)
ENTRY = """
llvm.func @drive(!llvm.ptr)
llvm.func @_mlir_ciface_kernel()
llvm.func @entry() {
  %kernel = llvm.mlir.addressof @_mlir_ciface_kernel : !llvm.ptr
  llvm.call @drive(%kernel) : (!llvm.ptr) -> ()
  llvm.return
}
"""
TYPE = re.compile(
    r"(?:(tensor|memref)<((?:[\d?]+x)*))?(index|bf16|[if]\d+)\b"
    r"(?:, strided<\[(.*?)\](?:, offset: ([\d?]+))?>)?"
)


def get_bits(value, element):
    if element == "bf16":
        return get_bits(value, "f32") >> 16
    if element[0] != "f":
        return int(value)
    code = {"f16": "<e", "f32": "<f", "f64": "<d"}[element]
    return int.from_bytes(struct.pack(code, float(value)), "little")


def describe_type(found):
    _, sizes, element, _, _ = found
    bits = 64 if element == "index" else int(element.lstrip("bfi"))
    return [(bits + 7) // 8, "f" in element, sizes.count("x")]


def describe_argument(found, settings):
    container, sizes, element, layout, offset = found
    fields = dict(re.findall(r"(\w+) = array<\w+:? ?(.*?)>", settings))
    values = [get_bits(each, element) for each in fields["values"].split(",")]
    words = [("", "tensor", "memref").index(container), *describe_type(found)]
    if not container:
        return words + values[:1]
    shape = [int(size) for size in re.findall(r"\d+", fields.get("shape", sizes))]
    given = layout.split(", ") if layout else ["?"] * len(shape)
    strides = []
    extent = 1
    for size, stride in zip(shape[::-1], given[::-1]):
        strides.insert(0, extent if stride == "?" else int(stride))
        extent = max(extent, strides[0] * size)
    start = int(offset.replace("?", "") or 0)
    return words + [start + extent, start, *shape, *strides, len(values), *values]


class Case:
    """A case file, taken apart."""

    def __init__(self, text):
        head, body = text.split("\n} {\n")
        self.program = re.sub(r"module attributes \{\n.*", "", head, flags=re.S)
        function, *scripts = re.split(r"(?m)^  (?=module @script)", body.rstrip()[:-1])
        self.program += function
        self.script = "".join(scripts)

        def get_list(key):
            found = re.search(rf"tilefuzz\.{key} = \[(.*?)\],?(\n  t|$)", head, re.S)
            return found[1] if found else ""

        self.steps = re.findall(r'"(.*?)"|@script', get_list("schedule"))
        self.flags = re.findall(r'"(.*?)"', get_list("backend_flags"))
        self.flags.append("-O" + re.search(r"opt_level = (\d)|$", head).groups("2")[0])
        self.lengths = [int(bits) for bits in re.findall(r"\d+", get_list("lengths"))]
        signature = re.search(r"@kernel\((.*?)\)( -> .*)? \{\n", function)
        arguments = TYPE.findall(signature[1])
        results = TYPE.findall(signature[2] or "")
        self.call = [len(results), len(arguments)]
        for found, settings in zip(arguments, get_list("inputs").split("{")[1:]):
            self.call += describe_argument(found, settings)
        for found in results:
            self.call += describe_type(found)

    def describe_input(self, lengths):
        words = [len(lengths) // 2, *lengths, *self.call]
        return struct.pack(f"<{len(words)}Q", *(word % 2**64 for word in words))


class Script:
    def __init__(self, build, qemu, work):
        self.build, self.qemu, self.work = build, qemu, work
        self.seconds = collections.Counter()
        self.llvm = Path(
            subprocess.check_output(["llvm-config-22", "--bindir"], text=True).strip()
        )
        clang = [self.llvm / "clang", "-O2", Path(__file__).with_name("driver.c")]
        subprocess.check_call([*clang, "-shared", "-fPIC", "-o", work / "driver.so"])
        clang += ["--target=aarch64-linux-gnu", "-ffreestanding", "-DUNDER_QEMU"]
        subprocess.check_call([*clang, "-c", "-o", work / "driver.o"])

    def run(self, stage, command, given):
        (self.work / "input").write_bytes(given)
        with open(self.work / "input") as source:
            tool = subprocess.Popen(
                command,
                cwd=self.work,
                stdin=source,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        with tool.stdout:
            output = tool.stdout.read()
        _, tool.returncode, usage = os.wait4(tool.pid, 0)
        self.seconds[stage] += usage.ru_utime + usage.ru_stime
        if tool.returncode != 0:
            raise ChildProcessError(stage)
        return output

    def transform(self, stage, program, passes, case):
        pipeline = f"--pass-pipeline=builtin.module({','.join(passes)})"
        command = [program, "--mlir-disable-threading", pipeline]
        return self.run(stage, command, case.program.encode())

    def emulate(self, case):
        (self.work / "script.mlir").write_text(case.script)
        passes = [step or APPLY_SCRIPT for step in case.steps]
        passes += [WRAP, "tilefuzz-lower-to-sme"]
        code = self.transform("mlir-opt", self.build / "bin/tilefuzz-opt", passes, case)
        translate = [self.llvm / "mlir-translate", "--mlir-to-llvmir"]
        code = self.run("mlir-translate", translate, code)
        llc = [self.llvm / "llc", "-mtriple=aarch64-linux-gnu", *case.flags]
        llc += ["-mattr=+sve,+sme,+sme-f64f64,+sme-i16i64", "-filetype=obj"]
        self.run("llc", [*llc, "-o", "kernel.o"], code)
        runtime = self.build / "lib/tilefuzz/runtime-aarch64.o"
        lld = [self.llvm / "ld.lld", "--threads=1", "driver.o", "kernel.o", runtime]
        self.run("ld.lld", lld, b"")
        given = case.describe_input(case.lengths)
        return self.run("qemu", [self.qemu, "-cpu", "max", "a.out"], given)

    def run_reference(self, case):
        opt = self.llvm / "mlir-opt"
        code = self.transform("reference: mlir-opt", opt, [WRAP, REFERENCE], case)
        (self.work / "reference.mlir").write_bytes(code + ENTRY.encode())
        libraries = f"./driver.so,{self.llvm}/../lib/libmlir_c_runner_utils.so"
        runner = [self.llvm / "mlir-runner", "reference.mlir", "--link-nested-modules"]
        runner += ["-e=entry", "--entry-point-result=void", "--shared-libs", libraries]
        return self.run("reference: mlir-runner", runner, case.describe_input([0, 0]))

    def check(self, text):
        """'agreed', 'differed', or the stage that failed."""
        case = Case(text)
        try:
            actual = self.emulate(case)
            expected = self.run_reference(case)
        except ChildProcessError as error:
            return f"failed in {error}"
        runs = len(case.lengths) // 2
        return "agreed" if expected and actual == expected * runs else "differed"
