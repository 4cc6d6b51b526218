// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   | mlir-opt \
// RUN:   -one-shot-bufferize='bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops' \
// RUN:   -convert-bufferization-to-memref -convert-linalg-to-loops -lower-vector-mask \
// RUN:   -lower-vector-multi-reduction -convert-vector-to-scf=full-unroll -expand-strided-metadata \
// RUN:   -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// RUN:   -reconcile-unrealized-casts | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN:   | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1, 1 ) ), got ( ( 1, 2 ) )

// expand-strided-metadata gives wrong values: result 0 at [0, 1]: expected 1,
// got 2.
func.func @kernel(%arg0: tensor<2x2x2xf32>, %arg1: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, %c2, 1] [1, 1, 1] : tensor<2x2x2xf32> to tensor<1x?xf32>
  %extracted_slice_0 = tensor.extract_slice %extracted_slice[%c0, 0] [1, %c2] [1, 1] : tensor<1x?xf32> to tensor<1x?xf32>
  %0 = linalg.copy ins(%extracted_slice_0 : tensor<1x?xf32>) outs(%arg1 : tensor<1x2xf32>) -> tensor<1x2xf32>
  return %0 : tensor<1x2xf32>
}
func.func @main() {
  %cst = arith.constant dense<[[[1.000000e+00, 2.000000e+00], [1.000000e+00, 2.000000e+00]], [[1.000000e+00, 2.000000e+00], [1.000000e+00, 2.000000e+00]]]> : tensor<2x2x2xf32>
  %cst_0 = arith.constant dense<1.000000e+00> : tensor<1x2xf32>
  %0 = call @kernel(%cst, %cst_0) : (tensor<2x2x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  %c0 = arith.constant 0 : index
  %cst_1 = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0, %c0], %cst_1 {in_bounds = [true, true]} : tensor<1x2xf32>, vector<1x2xf32>
  // CHECK: ( ( 1, 1 ) )
  vector.print %1 : vector<1x2xf32>
  return
}
