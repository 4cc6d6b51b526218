// RUN: mlir-opt %s -convert-vector-to-scf=lower-scalable -mlir-print-local-scope \
// RUN:   | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// convert-vector-to-scf introduces a memory error: argument 1 is uninitialised
// or poison at [4, 0], expected 1. The WRONG lines are the code that comes out
// now.
// WRONG: func.func @kernel(%arg0: memref<18xf32>, %arg1: memref<5x5xf32>) {
// WRONG-NEXT: %c3 = arith.constant 3 : index
// WRONG-NEXT: %cst = arith.constant 3.000000e+00 : f32
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c5 = arith.constant 5 : index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %alloca = memref.alloca() : memref<vector<3x[4]xf32>>
// WRONG-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [18, 18], strides: [7, 1] : memref<18xf32> to memref<18x18xf32, strided<[7, 1]>>
// WRONG-NEXT: %0 = vector.type_cast %alloca : memref<vector<3x[4]xf32>> to memref<3xvector<[4]xf32>>
// WRONG-NEXT: scf.for %arg2 = %c0 to %c3 step %c1 {
// WRONG-NEXT: %6 = vector.transfer_read %reinterpret_cast[%arg2, %c0], %cst {in_bounds = [true]} : memref<18x18xf32, strided<[7, 1]>>, vector<[4]xf32>
// WRONG-NEXT: memref.store %6, %0[%arg2] : memref<3xvector<[4]xf32>>
// WRONG-NEXT: }
// WRONG-NEXT: %1 = memref.load %alloca[] : memref<vector<3x[4]xf32>>
// WRONG-NEXT: %2 = vector.extract %1[0] : vector<[4]xf32> from vector<3x[4]xf32>
// WRONG-NEXT: %3 = vector.extract %1[1] : vector<[4]xf32> from vector<3x[4]xf32>
// WRONG-NEXT: %4 = vector.extract %1[2] : vector<[4]xf32> from vector<3x[4]xf32>
// WRONG-NEXT: %5 = vector.create_mask %c1 : vector<3xi1>
// WRONG-NEXT: scf.for %arg2 = %c0 to %c5 step %c1 {
// WRONG-NEXT: %6 = vector.extract %2[%arg2] : f32 from vector<[4]xf32>
// WRONG-NEXT: %7 = vector.extract %3[%arg2] : f32 from vector<[4]xf32>
// WRONG-NEXT: %8 = vector.extract %4[%arg2] : f32 from vector<[4]xf32>
// WRONG-NEXT: %9 = vector.from_elements %6, %7, %8 : vector<3xf32>
// WRONG-NEXT: vector.transfer_write %9, %arg1[%arg2, %c0], %5 {in_bounds = [true]} : vector<3xf32>, memref<5x5xf32>
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
func.func @kernel(%arg0: memref<18xf32>, %arg1: memref<5x5xf32>) {
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %c0 = arith.constant 0 : index
  %cst = arith.constant 3.000000e+00 : f32
  %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [18, 18], strides: [7, 1] : memref<18xf32> to memref<18x18xf32, strided<[7, 1]>>
  %0 = vector.transfer_read %reinterpret_cast[%c0, %c0], %cst {in_bounds = [true, true]} : memref<18x18xf32, strided<[7, 1]>>, vector<3x[4]xf32>
  %1 = vector.transpose %0, [1, 0] : vector<3x[4]xf32> to vector<[4]x3xf32>
  %2 = vector.create_mask %c5, %c1 : vector<[4]x3xi1>
  vector.transfer_write %1, %arg1[%c0, %c0], %2 {in_bounds = [true, true]} : vector<[4]x3xf32>, memref<5x5xf32>
  return
}
