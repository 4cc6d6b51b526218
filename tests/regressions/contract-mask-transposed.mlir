// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 5 ), ( 1 ), ( 1 ), ( 1 ) ), got ( ( 5 ), ( 5 ), ( 1 ), ( 1 ) )

// transform.apply_patterns gives wrong values: result 0 at [1, 0]: expected 1,
// got 5.
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
func.func @kernel(%arg0: vector<4x4xi32>, %arg1: vector<4x4xi32>) -> vector<4x1xi32> {
  %0 = vector.constant_mask [2, 1, 4] : vector<4x4x4xi1>
  %1 = vector.mask %0 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg0, %arg1 : vector<4x4xi32>, vector<4x4xi32> into vector<4x4xi32> } : vector<4x4x4xi1> -> vector<4x4xi32>
  %2 = vector.extract_strided_slice %1 {offsets = [0, 0], sizes = [4, 1], strides = [1, 1]} : vector<4x4xi32> to vector<4x1xi32>
  return %2 : vector<4x1xi32>
}
func.func @main() {
  %cst = arith.constant dense<1> : vector<4x4xi32>
  %0 = call @kernel(%cst, %cst) : (vector<4x4xi32>, vector<4x4xi32>) -> vector<4x1xi32>
  // CHECK: ( ( 5 ), ( 1 ), ( 1 ), ( 1 ) )
  vector.print %0 : vector<4x1xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_contraction
    } : !transform.any_op
    transform.yield
  }
}
