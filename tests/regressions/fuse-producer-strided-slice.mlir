// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1, 1 ) ), got ( ( 1, 2 ) )

// structured.fuse_into_containing_op: the slice's stride is ignored.
func.func @kernel(%arg0: tensor<1x3xf32>, %arg1: tensor<1x3xf32>, %arg2: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %c0 = arith.constant 0 : index
  %0 = linalg.copy ins(%arg0 : tensor<1x3xf32>) outs(%arg1 : tensor<1x3xf32>) -> tensor<1x3xf32>
  %extracted_slice = tensor.extract_slice %0[%c0, 0] [1, 2] [1, 2] : tensor<1x3xf32> to tensor<1x2xf32>
  %1 = linalg.copy ins(%extracted_slice : tensor<1x2xf32>) outs(%arg2 : tensor<1x2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}
func.func @main() {
  %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00, 1.000000e+00]]> : tensor<1x3xf32>
  %cst_0 = arith.constant dense<1.000000e+00> : tensor<1x3xf32>
  %cst_1 = arith.constant dense<1.000000e+00> : tensor<1x2xf32>
  %0 = call @kernel(%cst, %cst_0, %cst_1) : (tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  %c0 = arith.constant 0 : index
  %cst_2 = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0, %c0], %cst_2 {in_bounds = [true, true]} : tensor<1x2xf32>, vector<1x2xf32>
  // CHECK: ( ( 1, 1 ) )
  vector.print %1 : vector<1x2xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.copy"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1:2 = transform.split_handle %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1#0 into %arg0 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
