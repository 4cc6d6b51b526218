// RUN: mlir-opt %s \
// RUN:   -one-shot-bufferize='bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map' \
// RUN:   | mlir-opt -one-shot-bufferize=bufferize-function-boundaries -canonicalize -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}2{{[{][{]}}$}}, got 1

// one-shot-bufferize gives wrong values: result 0 at []: expected 2, got 1.
func.func @kernel(%arg0: tensor<2x2x2xi32>) -> (i32, tensor<2x2x2xi32>) {
  %c1_i32 = arith.constant 1 : i32
  %c0 = arith.constant 0 : index
  %0 = bufferization.to_buffer %arg0 read_only : tensor<2x2x2xi32> to memref<2x2x2xi32>
  %inserted = tensor.insert %c1_i32 into %arg0[%c0, %c0, %c0] : tensor<2x2x2xi32>
  %1 = memref.load %0[%c0, %c0, %c0] : memref<2x2x2xi32>
  return %1, %inserted : i32, tensor<2x2x2xi32>
}
func.func @main() {
  %cst = arith.constant dense<2> : tensor<2x2x2xi32>
  %0 = bufferization.alloc_tensor() copy(%cst) : tensor<2x2x2xi32>
  %1:2 = call @kernel(%0) : (tensor<2x2x2xi32>) -> (i32, tensor<2x2x2xi32>)
  // CHECK: {{^}}2{{$}}
  vector.print %1#0 : i32
  return
}
