// RUN: mlir-opt %s -expand-strided-metadata | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: mlir::dispatchIndexOpFoldResults

// expand-strided-metadata: a crash on a memref.expand_shape with two dynamic
// sizes in one group.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: memref<?xf32>) -> memref<?x?xf32> {
  %c1 = arith.constant 1 : index
  %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [%c1, %c1] : memref<?xf32> into memref<?x?xf32>
  return %expand_shape : memref<?x?xf32>
}
