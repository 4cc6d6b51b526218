// RUN: mlir-opt %s -flatten-memref -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// flatten-memref gives wrong values: argument 1 at [0, 1]: expected 1, got 2.
// The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: memref<1x3xf32>, %arg1: memref<1x2xf32>) {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %cst = arith.constant 0.000000e+00 : f32
// WRONG-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [4], strides: [1] : memref<1x3xf32> to memref<4xf32, strided<[1]>>
// WRONG-NEXT: %0 = vector.transfer_read %reinterpret_cast[%c0], %cst {in_bounds = [true]} : memref<4xf32, strided<[1]>>, vector<2xf32>
// WRONG-NEXT: %reinterpret_cast_0 = memref.reinterpret_cast %arg1 to offset: [0], sizes: [2], strides: [1] : memref<1x2xf32> to memref<2xf32, strided<[1]>>
// WRONG-NEXT: vector.transfer_write %0, %reinterpret_cast_0[%c0] {in_bounds = [true]} : vector<2xf32>, memref<2xf32, strided<[1]>>
// WRONG-NEXT: return
// WRONG-NEXT: }
func.func @kernel(%arg0: memref<1x3xf32>, %arg1: memref<1x2xf32>) {
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %subview = memref.subview %arg0[0, 0] [1, 2] [1, 2] : memref<1x3xf32> to memref<1x2xf32, strided<[3, 2]>>
  %0 = vector.transfer_read %subview[%c0, %c0], %cst {in_bounds = [true]} : memref<1x2xf32, strided<[3, 2]>>, vector<2xf32>
  vector.transfer_write %0, %arg1[%c0, %c0] : vector<2xf32>, memref<1x2xf32>
  return
}
