// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.contract' op invalid accumulator/result vector shape

// structured.vectorize: with create_named_contraction, a linalg.dot gives an
// invalid vector.contract.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: memref<1xf32>, %arg1: memref<f32>) {
  linalg.dot ins(%arg0, %arg0 : memref<1xf32>, memref<1xf32>) outs(%arg1 : memref<f32>)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.dot"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 vector_sizes [10] {create_named_contraction} : !transform.any_op
    transform.yield
  }
}
