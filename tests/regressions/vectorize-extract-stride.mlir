// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1, 1 ), got ( 1, 2 )

// structured.vectorize: a tensor.extract at twice the index is read as
// contiguous.
#map = affine_map<(d0) -> (d0)>
func.func @kernel(%arg0: tensor<2x3xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant 0 : index
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg1 : tensor<2xf32>) {
  ^bb0(%out: f32):
    %1 = linalg.index 0 : index
    %2 = linalg.index 0 : index
    %3 = arith.addi %1, %2 : index
    %extracted = tensor.extract %arg0[%c0, %3] : tensor<2x3xf32>
    linalg.yield %extracted : f32
  } -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
func.func @main() {
  %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00, 1.000000e+00], [2.000000e+00, 1.000000e+00, 2.000000e+00]]> : tensor<2x3xf32>
  %cst_0 = arith.constant dense<1.000000e+00> : tensor<2xf32>
  %0 = call @kernel(%cst, %cst_0) : (tensor<2x3xf32>, tensor<2xf32>) -> tensor<2xf32>
  %c0 = arith.constant 0 : index
  %cst_1 = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0], %cst_1 {in_bounds = [true]} : tensor<2xf32>, vector<2xf32>
  // CHECK: ( 1, 1 )
  vector.print %1 : vector<2xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 vector_sizes [8] {vectorize_nd_extract} : !transform.any_op
    transform.yield
  }
}
