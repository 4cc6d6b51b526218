// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   | mlir-opt -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 2 ), got ( 1 )

// one-shot-bufferize gives wrong values: result 0 at [0]: expected 2, got 1.
func.func @kernel(%arg0: tensor<2x1x1xf32>, %arg1: tensor<1x1xf32>, %arg2: i32, %arg3: tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>) {
  %c0 = arith.constant 0 : index
  %0:2 = call @outlined(%arg1, %arg0, %c0, %c0, %arg3) : (tensor<1x1xf32>, tensor<2x1x1xf32>, index, index, tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>)
  %inserted = tensor.insert %arg2 into %0#1[%c0] : tensor<1xi32>
  return %0#0, %inserted : tensor<1xi32>, tensor<1xi32>
}
func.func private @outlined(%arg0: tensor<1x1xf32>, %arg1: tensor<2x1x1xf32>, %arg2: index, %arg3: index, %arg4: tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>) {
  return %arg4, %arg4 : tensor<1xi32>, tensor<1xi32>
}
func.func @main() {
  %cst = arith.constant dense<1.000000e+00> : tensor<2x1x1xf32>
  %0 = bufferization.alloc_tensor() copy(%cst) : tensor<2x1x1xf32>
  %cst_0 = arith.constant dense<1.000000e+00> : tensor<1x1xf32>
  %1 = bufferization.alloc_tensor() copy(%cst_0) : tensor<1x1xf32>
  %c1_i32 = arith.constant 1 : i32
  %cst_1 = arith.constant dense<2> : tensor<1xi32>
  %2 = bufferization.alloc_tensor() copy(%cst_1) : tensor<1xi32>
  %3:2 = call @kernel(%0, %1, %c1_i32, %2) : (tensor<2x1x1xf32>, tensor<1x1xf32>, i32, tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>)
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %4 = vector.transfer_read %3#0[%c0], %c0_i32 {in_bounds = [true]} : tensor<1xi32>, vector<1xi32>
  // CHECK: ( 2 )
  vector.print %4 : vector<1xi32>
  return
}
