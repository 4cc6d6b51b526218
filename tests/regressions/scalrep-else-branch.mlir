// RUN: mlir-opt %s -affine-scalrep | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected affine.load

// affine-scalrep gives wrong values: argument 0 at [0, 0]: expected 2, got 1.
// CHECK-LABEL: func @kernel(
// CHECK: affine.if
// CHECK: affine.load
#set = affine_set<(d0, d1) : (-d1 + 1 >= 0, d1 - 2 >= 0)>
func.func @kernel(%arg0: memref<2x2xf32>) {
  %c0 = arith.constant 0 : index
  %cst = arith.constant 1.000000e+00 : f32
  %alloc = memref.alloc() : memref<2x2xf32>
  linalg.fill ins(%cst : f32) outs(%alloc : memref<2x2xf32>)
  %0 = affine.load %alloc[%c0, %c0] : memref<2x2xf32>
  %1 = arith.addf %cst, %0 : f32
  affine.store %1, %alloc[%c0, %c0] : memref<2x2xf32>
  affine.if #set(%c0, %c0) {
  } else {
    %2 = affine.load %alloc[%c0, %c0] : memref<2x2xf32>
    affine.store %2, %arg0[%c0, %c0] : memref<2x2xf32>
  }
  return
}
