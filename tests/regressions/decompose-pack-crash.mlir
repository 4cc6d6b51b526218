// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: mlir::tensor::InsertSliceOp::fold

// apply_patterns.linalg.decompose_pack_unpack: a crash on a pack with an outer
// dimension that is neither tiled nor known to be 1.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: tensor<3x1xi32>, %arg1: tensor<1x?x3xi32>) -> tensor<1x?x3xi32> {
  %pack = linalg.pack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [3] into %arg1 : tensor<3x1xi32> -> tensor<1x?x3xi32>
  return %pack : tensor<1x?x3xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.decompose_pack_unpack
    } : !transform.any_op
    transform.yield
  }
}
