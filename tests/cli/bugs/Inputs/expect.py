"""Checks that tilefuzz says of a defect what its case.json does.

Usage: expect.py FOLDER [--default-data]
"""

import json
import pathlib
import subprocess
import sys


def check(folder, case, flags):
    command = ["tilefuzz", "check", folder / "kernel.mlir", "--json", "--values"]
    command += ["--known", "none", *case["flags"], *flags]
    if "pipeline" in case:
        command += ["--pipeline", case["pipeline"]]
    else:
        command += ["--schedule", folder / "schedule.mlir"]
    run = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    print(run.stdout.decode())
    return run.returncode, json.loads(run.stdout)


def main():
    folder = pathlib.Path(sys.argv[1])
    case = json.loads((folder / "case.json").read_text())
    given = [f"--input={n}={values}" for n, values in enumerate(case["inputs"])]
    inputs = [] if "--default-data" in sys.argv else given

    compiler = ["--opt", "mlir-opt-19"] if case["llvm"] == 19 else []
    status, result = check(folder, case, inputs + compiler)
    assert status == 1
    assert result["verdict"] in case["verdicts"]
    assert result["blame"]["step"] in case["blame"]
    if inputs:
        values = [value for output in result["expected"] for value in output]
        assert values == [int(value) for value in case["expected"].split()]
    if compiler:
        status, result = check(folder, case, inputs)
        assert (status, result["verdict"]) == (0, "pass")


main()
