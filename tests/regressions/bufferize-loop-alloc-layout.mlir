// RUN: mlir-opt %s -one-shot-bufferize='bufferize-function-boundaries allow-return-allocs-from-loops' \
// RUN:   | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'memref.alloc' op symbol operand count does not equal memref symbol count: expected 1, got 0

// one-shot-bufferize: a loop that starts from a slice gets an allocation with a
// dynamic offset.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: tensor<i32>) -> tensor<1xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %expanded = tensor.expand_shape %arg0 [] output_shape [1] : tensor<i32> into tensor<1xi32>
  %0 = scf.for %arg1 = %c0 to %c0 step %c1 iter_args(%arg2 = %expanded) -> (tensor<1xi32>) {
    %collapsed = tensor.collapse_shape %arg2 [] : tensor<1xi32> into tensor<i32>
    %1 = tensor.empty() : tensor<i32>
    %2 = linalg.copy ins(%collapsed : tensor<i32>) outs(%1 : tensor<i32>) -> tensor<i32>
    %expanded_0 = tensor.expand_shape %2 [] output_shape [1] : tensor<i32> into tensor<1xi32>
    scf.yield %expanded_0 : tensor<1xi32>
  }
  return %0 : tensor<1xi32>
}
