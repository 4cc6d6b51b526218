// Guards against a defect: transform.apply_patterns crashes.
//
// transform.apply_patterns crashed (SIGSEGV); in mlir::getConstantAPIntValue <
// mlir::isZeroInteger < mlir::tensor::InsertSliceOp::fold

// XFAIL: *
// FAILS-WITH: mlir-opt: mlir::tensor::InsertSliceOp::fold
// DEFINE: %{limit} = %{memory-limit} timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// DEFINE: %{try} = %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// DEFINE:   | FileCheck checks.txt
// RUN: %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try}
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: tensor<3x1xi32>, %arg1: tensor<1x?x3xi32>) -> tensor<1x?x3xi32> {
    %pack = linalg.pack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [3] into %arg1 {target0} : tensor<3x1xi32> -> tensor<1x?x3xi32>
    return %pack : tensor<1x?x3xi32>
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      apply_patterns to %arg1 {
        transform.apply_patterns.linalg.decompose_pack_unpack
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
