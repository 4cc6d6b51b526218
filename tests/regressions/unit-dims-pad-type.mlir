// RUN: mlir-opt %s -linalg-fold-unit-extent-dims | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: specified type 'tensor<?xi32>' does not match the inferred type 'tensor<2xi32>'

// linalg-fold-unit-extent-dims: a tensor.pad gets the wrong result type.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: tensor<1x2xi32>) -> tensor<1x?xi32> {
  %c0 = arith.constant 0 : index
  %c2_i32 = arith.constant 2 : i32
  %padded = tensor.pad %arg0 low[0, %c0] high[0, %c0] {
  ^bb0(%arg1: index, %arg2: index):
    tensor.yield %c2_i32 : i32
  } : tensor<1x2xi32> to tensor<1x?xi32>
  return %padded : tensor<1x?xi32>
}
