// RUN: mlir-opt %s -canonicalize=top-down=false \
// RUN:   | mlir-opt -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 2, 2, 2, 1 ), got ( 2, 2, 2, 2 )

// the folder of vector.extract_strided_slice (run by canonicalize) gives wrong
// values: result 0 at [3]: expected 1, got 2.
func.func @kernel(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> tensor<4xf32> {
  %cst = arith.constant dense<1.000000e+00> : vector<1xf32>
  %cst_0 = arith.constant 0.000000e+00 : f32
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg0[%c0], %cst_0 {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
  %1 = vector.insert_strided_slice %0, %0 {offsets = [0], strides = [1]} : vector<4xf32> into vector<4xf32>
  %2 = vector.insert_strided_slice %cst, %1 {offsets = [2], strides = [1]} : vector<1xf32> into vector<4xf32>
  %3 = vector.extract_strided_slice %2 {offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  %4 = vector.insert_strided_slice %3, %2 {offsets = [2], strides = [1]} : vector<2xf32> into vector<4xf32>
  %5 = vector.transfer_write %4, %arg1[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
  return %5 : tensor<4xf32>
}
func.func @main() {
  %cst = arith.constant dense<2.000000e+00> : tensor<4xf32>
  %0 = bufferization.alloc_tensor() copy(%cst) : tensor<4xf32>
  %cst_0 = arith.constant dense<1.000000e+00> : tensor<4xf32>
  %1 = bufferization.alloc_tensor() copy(%cst_0) : tensor<4xf32>
  %2 = call @kernel(%0, %1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %c0 = arith.constant 0 : index
  %cst_1 = arith.constant 0.000000e+00 : f32
  %3 = vector.transfer_read %2[%c0], %cst_1 {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
  // CHECK: ( 2, 2, 2, 1 )
  vector.print %3 : vector<4xf32>
  return
}
