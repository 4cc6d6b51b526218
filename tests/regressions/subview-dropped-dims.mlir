// RUN: mlir-opt %s -expand-strided-metadata | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: mlir::memref::SubViewOp::getDroppedDims

// memref.subview: a crash where the strides do not say which unit dimension is
// dropped.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: memref<1x1xi32>, %arg1: memref<1xi32>) {
  %subview = memref.subview %arg0[0, 0] [1, 1] [2, 1] : memref<1x1xi32> to memref<1xi32, strided<[2]>>
  memref.copy %arg1, %subview : memref<1xi32> to memref<1xi32, strided<[2]>>
  return
}
