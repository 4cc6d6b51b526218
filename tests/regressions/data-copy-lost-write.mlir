// RUN: mlir-opt %s -affine-data-copy-generate -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// affine-data-copy-generate gives wrong values: argument 0 at [0, 0]: expected
// 2, got 1. The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: memref<2x2xf32>) {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c0_0 = arith.constant 0 : index
// WRONG-NEXT: %c0_1 = arith.constant 0 : index
// WRONG-NEXT: %c0_2 = arith.constant 0 : index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %c0_3 = arith.constant 0 : index
// WRONG-NEXT: %c1_4 = arith.constant 1 : index
// WRONG-NEXT: %c0_5 = arith.constant 0 : index
// WRONG-NEXT: %c0_6 = arith.constant 0 : index
// WRONG-NEXT: %c1_7 = arith.constant 1 : index
// WRONG-NEXT: %c0_8 = arith.constant 0 : index
// WRONG-NEXT: %cst = arith.constant 1.000000e+00 : f32
// WRONG-NEXT: %alloc = memref.alloc() : memref<1x1xf32, 1>
// WRONG-NEXT: %0 = affine.load %arg0[0, 0] : memref<2x2xf32>
// WRONG-NEXT: affine.store %0, %alloc[0, 0] : memref<1x1xf32, 1>
// WRONG-NEXT: affine.for %arg1 = 0 to %c1_7 {
// WRONG-NEXT: affine.if affine_set<(d0, d1) : (d0 - 4 >= 0, d1 * -2 == 0)>(%c0_8, %c0_8) {
// WRONG-NEXT: %2 = memref.load %arg0[%c0_8, %c0_8] : memref<2x2xf32>
// WRONG-NEXT: affine.store %2, %arg0[%c0_8, %c0_8] : memref<2x2xf32>
// WRONG-NEXT: } else {
// WRONG-NEXT: %2 = affine.load %arg0[%c0_8, %c0_8] : memref<2x2xf32>
// WRONG-NEXT: %3 = arith.addf %2, %cst : f32
// WRONG-NEXT: affine.store %3, %arg0[%c0_8, %c0_8] : memref<2x2xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: %1 = affine.load %alloc[0, 0] : memref<1x1xf32, 1>
// WRONG-NEXT: affine.store %1, %arg0[0, 0] : memref<2x2xf32>
// WRONG-NEXT: memref.dealloc %alloc : memref<1x1xf32, 1>
// WRONG-NEXT: return
// WRONG-NEXT: }
#set = affine_set<(d0, d1) : (d0 - 4 >= 0, d1 * -2 == 0)>
func.func @kernel(%arg0: memref<2x2xf32>) {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %cst = arith.constant 1.000000e+00 : f32
  affine.for %arg1 = 0 to %c1 {
    affine.if #set(%c0, %c0) {
      %0 = memref.load %arg0[%c0, %c0] : memref<2x2xf32>
      affine.store %0, %arg0[%c0, %c0] : memref<2x2xf32>
    } else {
      %0 = affine.load %arg0[%c0, %c0] : memref<2x2xf32>
      %1 = arith.addf %0, %cst : f32
      affine.store %1, %arg0[%c0, %c0] : memref<2x2xf32>
    }
  }
  return
}
