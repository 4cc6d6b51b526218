// RUN: mlir-opt %s -convert-elementwise-to-linalg \
// RUN:   -one-shot-bufferize='bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops' \
// RUN:   -convert-bufferization-to-memref -convert-linalg-to-loops -lower-vector-mask \
// RUN:   -lower-vector-multi-reduction -convert-vector-to-scf=full-unroll -expand-strided-metadata \
// RUN:   -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// RUN:   -reconcile-unrealized-casts | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN:   | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-runner: killed by {{SIGSEGV|SIGABRT}}

// one-shot-bufferize introduces a memory error: 'linalg.generic' at write to a
// constant global.
func.func @kernel(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>) -> tensor<2xi32> {
  %c1 = arith.constant 1 : index
  %cst = arith.constant dense<1> : tensor<2xi32>
  %c-7 = arith.constant -7 : index
  %c0 = arith.constant 0 : index
  %0 = scf.for %arg3 = %c-7 to %c0 step %c1 iter_args(%arg4 = %arg1) -> (tensor<2xi32>) {
    %2 = arith.remui %arg2, %cst : tensor<2xi32>
    scf.yield %2 : tensor<2xi32>
  }
  %1 = arith.addi %0, %arg0 : tensor<2xi32>
  return %1 : tensor<2xi32>
}
func.func @main() {
  %cst = arith.constant dense<1> : tensor<2xi32>
  %0 = bufferization.alloc_tensor() copy(%cst) : tensor<2xi32>
  %1 = bufferization.alloc_tensor() copy(%cst) : tensor<2xi32>
  %2 = bufferization.alloc_tensor() copy(%cst) : tensor<2xi32>
  %3 = call @kernel(%0, %1, %2) : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %4 = vector.transfer_read %3[%c0], %c0_i32 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
  // CHECK: ( 1, 1 )
  vector.print %4 : vector<2xi32>
  return
}
