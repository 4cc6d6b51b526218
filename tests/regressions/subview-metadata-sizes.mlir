// RUN: mlir-opt %s -expand-strided-metadata | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: expected result type with size = 2 instead of 1 in dim = 0

// expand-strided-metadata: a rank-reducing subview with dynamic strides gets
// the sizes of the wrong dimensions.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: memref<2x2x2xi32, strided<[?, ?, ?], offset: ?>>) -> (memref<1x2xi32, strided<[?, ?], offset: ?>>, memref<1x2xi32, strided<[?, ?], offset: ?>>) {
  %subview = memref.subview %arg0[0, 0, 0] [1, 2, 1] [1, 1, 1] : memref<2x2x2xi32, strided<[?, ?, ?], offset: ?>> to memref<1x2xi32, strided<[?, ?], offset: ?>>
  %subview_0 = memref.subview %subview[0, 0] [1, 2] [1, 1] : memref<1x2xi32, strided<[?, ?], offset: ?>> to memref<1x2xi32, strided<[?, ?], offset: ?>>
  return %subview, %subview_0 : memref<1x2xi32, strided<[?, ?], offset: ?>>, memref<1x2xi32, strided<[?, ?], offset: ?>>
}
