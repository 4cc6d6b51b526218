// RUN: mlir-opt %s -test-linalg-greedy-fusion | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected scf.for, got  %extracted_slice_0 = tensor.extract_slice %arg1[%arg4, 0, 0] [1, 3, 1] [1, 1, 1] : tensor<3x3x1xf

// test-linalg-greedy-fusion gives wrong values: result 0 at [0, 0, 0]: expected
// -4, got 1.
// CHECK-LABEL: func @kernel(
// CHECK: tensor.extract_slice
// CHECK: scf.for
func.func @kernel(%arg0: tensor<3x3x1xf32>, %arg1: tensor<3x3x1xf32>, %arg2: tensor<1x3x1xf32>, %arg3: tensor<1x3x1xf32>) -> tensor<1x3x1xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = linalg.copy ins(%arg0 : tensor<3x3x1xf32>) outs(%arg1 : tensor<3x3x1xf32>) -> tensor<3x3x1xf32>
  %extracted_slice = tensor.extract_slice %0[%c1, 0, 0] [%c2, 3, 1] [1, 1, 1] : tensor<3x3x1xf32> to tensor<?x3x1xf32>
  %1 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %arg3) -> (tensor<1x3x1xf32>) {
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[%arg4, 0, 0] [1, 3, 1] [1, 1, 1] : tensor<?x3x1xf32> to tensor<1x3x1xf32>
    %2 = linalg.copy ins(%extracted_slice_0 : tensor<1x3x1xf32>) outs(%arg2 : tensor<1x3x1xf32>) -> tensor<1x3x1xf32>
    scf.yield %2 : tensor<1x3x1xf32>
  }
  return %1 : tensor<1x3x1xf32>
}
