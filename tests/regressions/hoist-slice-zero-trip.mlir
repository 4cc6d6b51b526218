// RUN: mlir-opt %s -loop-invariant-code-motion | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected memref.transpose

// loop-invariant-code-motion introduces a memory error: 'memref.subview' at
// offsets [0, 0], sizes [3, 1] and strides [1, 1] exceed a source of sizes [2,
// 2].
// CHECK-LABEL: func @kernel(
// CHECK: scf.for
// CHECK: memref.transpose
func.func @kernel(%arg0: memref<2x2xf32>, %arg1: memref<1x1xf32>) {
  %c3 = arith.constant 3 : index
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %c1 = arith.constant 1 : index
  scf.for %arg2 = %c0 to %c0 step %c1 {
    %subview = memref.subview %arg0[%c0, %c0] [%c3, %c1] [%c1, %c1] : memref<2x2xf32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
    %transpose = memref.transpose %subview (d0, d1) -> (d1, d0) : memref<?x?xf32, strided<[?, ?], offset: ?>> to memref<?x?xf32, strided<[?, ?], offset: ?>>
    %0 = vector.transfer_read %transpose[%c0, %c0], %cst {in_bounds = [true, true]} : memref<?x?xf32, strided<[?, ?], offset: ?>>, vector<2x[4]xf32>
    vector.transfer_write %0, %arg1[%c0, %c0] {in_bounds = [true, true]} : vector<2x[4]xf32>, memref<1x1xf32>
  }
  return
}
