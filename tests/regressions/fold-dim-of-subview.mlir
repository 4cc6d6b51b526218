// RUN: mlir-opt %s -canonicalize | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected return

// The folder of memref.dim gives the size of another dimension.
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[ROWS:[^:]+]]: index, %[[COLUMNS:[^:]+]]: index
// CHECK: return %[[ROWS]]
func.func @kernel(%rows: index, %columns: index, %whole: memref<1x?x1x?xf32>) -> index {
  %c1 = arith.constant 1 : index
  %part = memref.subview %whole[0, 0, 0, 0] [1, %rows, 1, %columns] [1, 1, 1, 1] : memref<1x?x1x?xf32> to memref<1x?x?xf32, strided<[?, ?, 1]>>
  %size = memref.dim %part, %c1 : memref<1x?x?xf32, strided<[?, ?, 1]>>
  return %size : index
}
