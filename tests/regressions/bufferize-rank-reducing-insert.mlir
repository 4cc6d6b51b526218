// RUN: mlir-opt %s \
// RUN:   -one-shot-bufferize='bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map' \
// RUN:   | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: expected result type to be 'memref<1x1x1xf32, strided<[1, 2, 1], offset: ?>>' or a rank-reduced version. (mismatch of re

// one-shot-bufferize: an insertion into a strided slice gives a subview of the
// wrong layout.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1x1xf32>) -> tensor<1x?x1xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %extracted_slice = tensor.extract_slice %arg0[0, %c0, 0] [1, %c1, 1] [1, 2, 1] : tensor<1x1x1xf32> to tensor<1x?x1xf32>
  %inserted_slice = tensor.insert_slice %arg1 into %extracted_slice[0, %c0, 0] [1, 1, 1] [1, 1, 1] : tensor<1x1xf32> into tensor<1x?x1xf32>
  return %inserted_slice : tensor<1x?x1xf32>
}
