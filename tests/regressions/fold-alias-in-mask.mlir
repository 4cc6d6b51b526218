// RUN: mlir-opt %s -fold-memref-alias-ops | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.mask' op expects only one operation to mask

// fold-memref-alias-ops: index arithmetic is put inside vector.mask.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: memref<1x1x1xi32>, %arg1: index, %arg2: memref<1x?xi32>) {
  %c1_i32 = arith.constant 1 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %subview = memref.subview %arg0[0, 0, %arg1] [1, 1, 1] [1, 1, 1] : memref<1x1x1xi32> to memref<1x1xi32, strided<[1, 1], offset: ?>>
  %subview_0 = memref.subview %subview[%c0, %c1] [1, %c0] [1, 1] : memref<1x1xi32, strided<[1, 1], offset: ?>> to memref<1x?xi32, strided<[1, 1], offset: ?>>
  %c0_1 = arith.constant 0 : index
  %0 = vector.create_mask %c0, %c0 : vector<1x[4]xi1>
  %1 = vector.mask %0 { vector.transfer_read %subview_0[%c0_1, %c0_1], %c1_i32 {in_bounds = [true, true]} : memref<1x?xi32, strided<[1, 1], offset: ?>>, vector<1x[4]xi32> } : vector<1x[4]xi1> -> vector<1x[4]xi32>
  %c0_2 = arith.constant 0 : index
  vector.transfer_write %1, %arg2[%c0_2, %c0_2] {in_bounds = [true, true]} : vector<1x[4]xi32>, memref<1x?xi32>
  return
}
