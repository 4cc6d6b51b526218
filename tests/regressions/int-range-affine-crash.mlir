// RUN: mlir-opt %s -int-range-optimizations | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: mlir::dataflow::AbstractSparseForwardDataFlowAnalysis::visitBlock

// int-range-optimizations: a crash on an affine.for with a dynamic bound.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: memref<1x?xi32>) {
  %c0 = arith.constant 0 : index
  %c1_i32 = arith.constant 1 : i32
  affine.for %arg1 = 0 to %c0 {
    affine.store %c1_i32, %arg0[%c0, %c0] : memref<1x?xi32>
  }
  return
}
