// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: slice along dimension 1 runs out-of-bounds: 1 >= 1

// apply_patterns.linalg.decompose_pack_unpack: an unpack with permuted outer
// dimensions gets wrong slices.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: tensor<1x2x2x1xi32>, %arg1: tensor<2x1x2xi32>) -> tensor<2x1x2xi32> {
  %unpack = linalg.unpack %arg0 outer_dims_perm = [1, 2, 0] inner_dims_pos = [2] inner_tiles = [1] into %arg1 : tensor<1x2x2x1xi32> -> tensor<2x1x2xi32>
  return %unpack : tensor<2x1x2xi32>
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
