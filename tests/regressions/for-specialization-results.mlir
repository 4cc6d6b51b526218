// RUN: mlir-opt %s -scf-for-loop-specialization | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: killed by SIGSEGV

// scf-for-loop-specialization: a crash on a loop with results.
// CHECK-LABEL: func @kernel(
#map = affine_map<()[s0] -> (s0, 1)>
func.func @kernel(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %0 = affine.min #map()[%c0]
  %1 = scf.for %arg2 = %c0 to %0 step %c1 iter_args(%arg3 = %arg0) -> (tensor<1xf32>) {
    scf.yield %arg1 : tensor<1xf32>
  }
  return %1 : tensor<1xf32>
}
