// Guards against a defect: transform.apply_patterns causes a hang.
//
// transform.apply_patterns did not finish in 0.30 s

// XFAIL: *
// FAILS-WITH: mlir-opt: killed by SIGKILL
// DEFINE: %{limit} = %{memory-limit} timeout --foreground -s KILL 5
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: memref<1x1xi32>) {
    %cst = arith.constant dense<1> : vector<2xi32>
    %c0 = arith.constant 0 : index
    vector.transfer_write %cst, %arg0[%c0, %c0] : vector<2xi32>, memref<1x1xi32>
    return
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      apply_patterns to %arg1 {
        transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
      } : !transform.any_op
    }
    transform.yield 
  }
}

//--- checks.txt
// CHECK: func {{.*}}@kernel(

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "script0.mlir"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
