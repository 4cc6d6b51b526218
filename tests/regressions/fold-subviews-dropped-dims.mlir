// RUN: mlir-opt %s -fold-memref-alias-ops | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found memref.subview

// fold-memref-alias-ops introduces a memory error: 'memref.subview' at offsets
// [0, 0, 1], sizes [1, 1, 2] and strides [1, 1, 1] exceed a source of sizes [2,
// 2, 2].
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[ARG0:[^:]+]]:
// CHECK-NOT: memref.subview %[[ARG0]][0, 0, 1] [1, 1, %{{.*}}] [1, 1, 1] : memref<2x2x2xf32, strided<[?, ?, ?], offset: ?>> to memref<1x?xf32, strided<[?, ?], offset: ?>>
func.func @kernel(%arg0: memref<2x2x2xf32, strided<[?, ?, ?], offset: ?>>) -> memref<1x?xf32, strided<[?, ?], offset: ?>> {
  %c2 = arith.constant 2 : index
  %subview = memref.subview %arg0[0, 0, 1] [1, 2, 1] [1, 1, 1] : memref<2x2x2xf32, strided<[?, ?, ?], offset: ?>> to memref<1x2xf32, strided<[?, ?], offset: ?>>
  %subview_0 = memref.subview %subview[0, 0] [1, %c2] [1, 1] : memref<1x2xf32, strided<[?, ?], offset: ?>> to memref<1x?xf32, strided<[?, ?], offset: ?>>
  return %subview_0 : memref<1x?xf32, strided<[?, ?], offset: ?>>
}
