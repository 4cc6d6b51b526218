// Guards against a defect: transform.apply_patterns (pattern
// mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern) gives invalid IR.
//
// the IR fails the verifier: decompose-unpack-slices.mlir:17:15: slice along
// dimension 1 runs out-of-bounds: 1 >= 1

// XFAIL: *
// FAILS-WITH: mlir-opt: slice along dimension 1 runs out-of-bounds: 1 >= 1
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: tensor<1x2x2x1xi32>, %arg1: tensor<2x1x2xi32>) -> tensor<2x1x2xi32> {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [1, 2, 0] inner_dims_pos = [2] inner_tiles = [1] into %arg1 : tensor<1x2x2x1xi32> -> tensor<2x1x2xi32>
    return %unpack : tensor<2x1x2xi32>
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
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
