// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 3, 3 ), ( 3, 3 ) ), got ( ( 2, 2 ), ( 2, 2 ) )

// transform.structured.vectorize_children_and_apply_patterns gives wrong
// values: result 0 at [0, 0]: expected 3, got 2.
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
func.func @kernel(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2x2xi32>) -> tensor<2x2xi32> {
  %c1_i32 = arith.constant 1 : i32
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg1 : tensor<2x2x2xi32>) outs(%arg0 : tensor<2x2xi32>) {
  ^bb0(%in: i32, %out: i32):
    %1 = arith.addi %out, %c1_i32 : i32
    linalg.yield %1 : i32
  } -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}
func.func @main() {
  %cst = arith.constant dense<1> : tensor<2x2xi32>
  %cst_0 = arith.constant dense<1> : tensor<2x2x2xi32>
  %0 = call @kernel(%cst, %cst_0) : (tensor<2x2xi32>, tensor<2x2x2xi32>) -> tensor<2x2xi32>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0], %c0_i32 {in_bounds = [true, true]} : tensor<2x2xi32>, vector<2x2xi32>
  // CHECK: ( ( 3, 3 ), ( 3, 3 ) )
  vector.print %1 : vector<2x2xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 {flatten_1d_depthwise_conv} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
