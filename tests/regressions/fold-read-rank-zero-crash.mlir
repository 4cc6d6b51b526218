// Guards against a defect:
// transform.structured.vectorize_children_and_apply_patterns crashes.
//
// transform.structured.vectorize_children_and_apply_patterns crashed (SIGSEGV);
// in mlir::vector::TransferReadOp::fold < mlir::Operation::fold

// XFAIL: *
// FAILS-WITH: mlir-opt: mlir::Operation::fold
// DEFINE: %{limit} = %{memory-limit} timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// DEFINE: %{try} = %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries copy-before-write},transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// DEFINE:   | FileCheck checks.txt
// RUN: %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try}
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>, %arg2: tensor<i32>) -> tensor<1xi32> {
    %c0 = arith.constant 0 : index
    %inserted_slice = tensor.insert_slice %arg2 into %arg1[%c0] [1] [1] : tensor<i32> into tensor<1xi32>
    %inserted_slice_0 = tensor.insert_slice %inserted_slice into %arg0[%c0] [1] [1] : tensor<1xi32> into tensor<1xi32>
    return %inserted_slice_0 : tensor<1xi32>
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match ops{["func.func"]} in %arg1 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 {disable_transfer_permutation_map_lowering_patterns} : (!transform.any_op) -> !transform.any_op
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
    "one-shot-bufferize{bufferize-function-boundaries copy-before-write}",
    "script0.mlir"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
