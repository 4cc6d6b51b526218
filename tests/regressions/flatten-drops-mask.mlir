// RUN: mlir-opt %s -flatten-memref -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// flatten-memref gives wrong values: argument 2 at [0, 1]: expected 1, got 2.
// The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: i32, %arg1: memref<2x2xi32>, %arg2: memref<2x2xi32>) {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg1 to offset: [0], sizes: [4], strides: [1] : memref<2x2xi32> to memref<4xi32, strided<[1]>>
// WRONG-NEXT: %0 = vector.transfer_read %reinterpret_cast[%c0], %arg0 {in_bounds = [true]} : memref<4xi32, strided<[1]>>, vector<[2]xi32>
// WRONG-NEXT: %reinterpret_cast_0 = memref.reinterpret_cast %arg2 to offset: [0], sizes: [4], strides: [1] : memref<2x2xi32> to memref<4xi32, strided<[1]>>
// WRONG-NEXT: vector.transfer_write %0, %reinterpret_cast_0[%c0] {in_bounds = [true]} : vector<[2]xi32>, memref<4xi32, strided<[1]>>
// WRONG-NEXT: return
// WRONG-NEXT: }
func.func @kernel(%arg0: i32, %arg1: memref<2x2xi32>, %arg2: memref<2x2xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = vector.create_mask %c1, %c1 : vector<2x[2]xi1>
  %1 = vector.extract %0[0] : vector<[2]xi1> from vector<2x[2]xi1>
  %2 = vector.transfer_read %arg1[%c0, %c0], %arg0, %1 {in_bounds = [true]} : memref<2x2xi32>, vector<[2]xi32>
  vector.transfer_write %2, %arg2[%c0, %c0] {in_bounds = [true]} : vector<[2]xi32>, memref<2x2xi32>
  return
}
