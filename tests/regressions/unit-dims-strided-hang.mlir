// RUN: timeout --foreground -s KILL 5 mlir-opt %s -transform-interpreter | FileCheck %s
// UNSUPPORTED: system-windows
// XFAIL: *
// FAILS-WITH: mlir-opt: killed by SIGKILL

// apply_patterns.linalg.fold_unit_extent_dims_via_slices: it never ends on a
// strided buffer of one element.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1)>
func.func @kernel(%arg0: memref<1x1x1xi32>, %arg1: memref<1xi32, strided<[2]>>, %arg2: memref<1x1x1xi32>) {
  %c1_i32 = arith.constant 1 : i32
  linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg1 : memref<1x1x1xi32>, memref<1xi32, strided<[2]>>) outs(%arg2 : memref<1x1x1xi32>) {
  ^bb0(%in: i32, %in_0: i32, %out: i32):
    linalg.yield %c1_i32 : i32
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
    } : !transform.any_op
    transform.yield
  }
}
