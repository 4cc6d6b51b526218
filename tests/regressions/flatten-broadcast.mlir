// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'linalg.generic' op inferred input/output operand #1 has shape's dimension #0 to be 2, but found 4

// structured.flatten_elementwise: an operand that is broadcast is collapsed as
// if it were not.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
func.func @kernel(%arg0: memref<2xi32>, %arg1: memref<2x2xi32>) {
  %c1_i32 = arith.constant 1 : i32
  linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : memref<2xi32>) outs(%arg1 : memref<2x2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %c1_i32 : i32
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
