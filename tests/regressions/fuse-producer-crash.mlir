// Guards against a defect: transform.structured.fuse_into_containing_op
// crashes.
//
// transform.structured.fuse_into_containing_op crashed (SIGSEGV); in
// mlir::transform::FuseIntoContainingOp::apply

// XFAIL: *
// FAILS-WITH: mlir-opt: mlir::transform::FuseIntoContainingOp::apply
// DEFINE: %{limit} = %{memory-limit} timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// DEFINE: %{try} = %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// DEFINE:   | FileCheck checks.txt
// RUN: %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try}
// END.

//--- kernel.mlir
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @kernel(%arg0: tensor<1x1x2xi32>, %arg1: tensor<2x2xi32>) -> (tensor<2x2xi32>, tensor<1x1x2xi32>) {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%arg1 : tensor<2x2xi32>) attrs =  {target1} {
    ^bb0(%out: i32):
      linalg.yield %c1_i32 : i32
    } -> tensor<2x2xi32>
    %1 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0 : tensor<2x2xi32>) outs(%arg0 : tensor<1x1x2xi32>) attrs =  {target0} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<1x1x2xi32>
    return %0, %1 : tensor<2x2xi32>, tensor<1x1x2xi32>
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %loops : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
