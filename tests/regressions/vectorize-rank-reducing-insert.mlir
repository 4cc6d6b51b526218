// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 2 ), ( 2 ) )

// structured.vectorize_children_and_apply_patterns: an insertion that adds a
// trailing unit dimension is vectorized wrongly.
func.func @kernel(%arg0: tensor<2x1xi32>, %arg1: tensor<2xi32>) -> tensor<2x1xi32> {
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[0, 0] [2, 1] [1, 1] : tensor<2xi32> into tensor<2x1xi32>
  return %inserted_slice : tensor<2x1xi32>
}
func.func @main() {
  %cst = arith.constant dense<1> : tensor<2x1xi32>
  %cst_0 = arith.constant dense<2> : tensor<2xi32>
  %0 = call @kernel(%cst, %cst_0) : (tensor<2x1xi32>, tensor<2xi32>) -> tensor<2x1xi32>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0], %c0_i32 {in_bounds = [true, true]} : tensor<2x1xi32>, vector<2x1xi32>
  // CHECK: ( ( 2 ), ( 2 ) )
  vector.print %1 : vector<2x1xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 {flatten_1d_depthwise_conv} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
