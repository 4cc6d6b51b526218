// Guards against a defect: transform.apply_patterns (pattern
// VectorTransferFullPartialRewriter) crashes.
//
// transform.apply_patterns crashed (SIGSEGV); in
// mlir::vector::splitFullAndPartialTransfer

// XFAIL: *
// FAILS-WITH: mlir-opt: mlir::vector::splitFullAndPartialTransfer
// DEFINE: %{limit} = %{memory-limit} timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// DEFINE: %{try} = %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// DEFINE:   | FileCheck checks.txt
// RUN: %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try}
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: memref<1x1x1xi32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1> : vector<1x1x1xi32>
    %c1 = arith.constant 1 : index
    %0 = vector.create_mask %c0, %c0, %c0 : vector<1x1x1xi1>
    vector.mask %0 { vector.transfer_write %cst, %arg0[%c0, %c0, %c1] : vector<1x1x1xi32>, memref<1x1x1xi32> } : vector<1x1x1xi1>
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
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
