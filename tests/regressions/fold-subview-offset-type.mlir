// RUN: mlir-opt %s -fold-memref-alias-ops | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: expected result type to be 'memref<1xf32, strided<[1]>>' or a rank-reduced version. (mismatch of result layout), but got

// fold-memref-alias-ops: two subviews fold to one with a constant offset, but
// keep the dynamic type.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: memref<1xf32>, %arg1: memref<1xf32>) {
  %subview = memref.subview %arg0[0] [1] [1] : memref<1xf32> to memref<1xf32, strided<[1]>>
  %c0 = arith.constant 0 : index
  %subview_0 = memref.subview %subview[%c0] [1] [1] : memref<1xf32, strided<[1]>> to memref<1xf32, strided<[1], offset: ?>>
  linalg.copy ins(%subview_0 : memref<1xf32, strided<[1], offset: ?>>) outs(%arg1 : memref<1xf32>)
  return
}
