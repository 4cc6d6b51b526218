// RUN: mlir-opt %s -affine-scalrep | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected affine.store

// affine-scalrep gives wrong values: argument 0 at [0]: expected 1, got 2.
// CHECK-LABEL: func @kernel(
// CHECK: affine.store
// CHECK: affine.store
#set = affine_set<(d0) : (-d0 + 1 == 0, -d0 + 3 == 0)>
func.func @kernel(%arg0: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %cst = arith.constant 1.000000e+00 : f32
  affine.store %cst, %arg0[%c0] : memref<2xf32>
  %0 = affine.if #set(%c0) -> f32 {
    affine.yield %cst : f32
  } else {
    %1 = affine.load %arg0[%c0] : memref<2xf32>
    affine.yield %1 : f32
  }
  affine.store %0, %arg0[%c0] : memref<2xf32>
  return
}
