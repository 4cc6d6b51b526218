// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1, 1 ), ( 1, 1 ) )

// one-shot-bufferize: a write of a vector that has fewer dimensions than its
// tensor is taken to overwrite the whole tensor.
#map = affine_map<(d0, d1) -> (d0)>
func.func @kernel(%arg0: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %cst = arith.constant dense<1> : vector<2xi32>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %0 = vector.transfer_write %cst, %arg0[%c0, %c0] {permutation_map = #map} : vector<2xi32>, tensor<2x2xi32>
  %1 = vector.transfer_read %arg0[%c0, %c0], %c0_i32 {permutation_map = #map} : tensor<2x2xi32>, vector<2xi32>
  %2 = vector.transfer_write %1, %0[%c0, %c0] {permutation_map = #map} : vector<2xi32>, tensor<2x2xi32>
  return %2 : tensor<2x2xi32>
}
func.func @main() {
  %cst = arith.constant dense<1> : tensor<2x2xi32>
  %0 = bufferization.alloc_tensor() copy(%cst) : tensor<2x2xi32>
  %1 = call @kernel(%0) : (tensor<2x2xi32>) -> tensor<2x2xi32>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %2 = vector.transfer_read %1[%c0, %c0], %c0_i32 {in_bounds = [true, true]} : tensor<2x2xi32>, vector<2x2xi32>
  // CHECK: ( ( 1, 1 ), ( 1, 1 ) )
  vector.print %2 : vector<2x2xi32>
  return
}
