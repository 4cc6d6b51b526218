// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( ( 1, 2, 1 ), ( 1, 2, 1 ) ) ), got ( ( ( 1, 1, 2 ), ( 1, 1, 2 ) ) )

// transform.structured.vectorize_children_and_apply_patterns gives wrong
// values: result 0 at [0, 0, 1]: expected 2, got 1.
func.func @kernel(%arg0: tensor<1x2x2xf32>, %arg1: tensor<1x2x3xf32>) -> tensor<1x2x3xf32> {
  %inserted_slice = tensor.insert_slice %arg0 into %arg1[0, 0, 0] [1, 2, 2] [1, 1, 2] : tensor<1x2x2xf32> into tensor<1x2x3xf32>
  return %inserted_slice : tensor<1x2x3xf32>
}
func.func @main() {
  %cst = arith.constant dense<1.000000e+00> : tensor<1x2x2xf32>
  %cst_0 = arith.constant dense<2.000000e+00> : tensor<1x2x3xf32>
  %0 = call @kernel(%cst, %cst_0) : (tensor<1x2x2xf32>, tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  %c0 = arith.constant 0 : index
  %cst_1 = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0, %c0, %c0], %cst_1 {in_bounds = [true, true, true]} : tensor<1x2x3xf32>, vector<1x2x3xf32>
  // CHECK: ( ( ( 1, 2, 1 ), ( 1, 2, 1 ) ) )
  vector.print %1 : vector<1x2x3xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
