// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'linalg.generic' op inferred input/output operand #0 has shape's dimension #0 to be greater than or equal to 5, but foun

// structured.fuse_into_containing_op: an access at a constant index gets a
// slice of one element, but keeps its index.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1) -> (4, d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
func.func @kernel(%arg0: tensor<1x1xi32>, %arg1: tensor<1x?xf32>) -> tensor<1xi32> {
  %c1_i32 = arith.constant 1 : i32
  %c0 = arith.constant 0 : index
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<1x?xf32>) outs(%arg0 : tensor<1x1xi32>) {
  ^bb0(%in: f32, %out: i32):
    linalg.yield %c1_i32 : i32
  } -> tensor<1x1xi32>
  %extracted_slice = tensor.extract_slice %0[%c0, 0] [1, 1] [1, 1] : tensor<1x1xi32> to tensor<1xi32>
  return %extracted_slice : tensor<1xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %0 into %arg0 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
