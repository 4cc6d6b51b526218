// RUN: mlir-opt %s -expand-strided-metadata | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: dimensional operand cannot be used as a symbol

// expand-strided-metadata: a subview in nested affine loops gives an invalid
// affine symbol.
// CHECK-LABEL: func @views_in_affine_loops(
func.func @views_in_affine_loops(%arg0: memref<5xf32>, %arg1: f32) {
  affine.for %arg2 = 0 to 4 {
    %subview = memref.subview %arg0[%arg2] [2] [1] : memref<5xf32> to memref<2xf32, strided<[1], offset: ?>>
    affine.parallel (%arg3) = (0) to (2) {
      %subview_0 = memref.subview %subview[%arg3] [1] [1] : memref<2xf32, strided<[1], offset: ?>> to memref<1xf32, strided<[1], offset: ?>>
      linalg.fill ins(%arg1 : f32) outs(%subview_0 : memref<1xf32, strided<[1], offset: ?>>)
    }
  }
  return
}
