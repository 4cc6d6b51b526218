// RUN: mlir-opt %s -fold-memref-alias-ops | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found vector.transfer_read

// fold-memref-alias-ops gives wrong values: argument 1 at [1, 0]: expected 2,
// got 1.
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[ARG0:[^:]+]]:
// CHECK-NOT: vector.transfer_read %[[ARG0]][%{{.*}}, %{{.*}}], %{{.*}} {in_bounds = [true, true]} : memref<3x6xi32>, vector<2x3xi32>
func.func @kernel(%arg0: memref<3x6xi32>, %arg1: memref<2x3xi32>) {
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %expand_shape = memref.expand_shape %arg0 [[0], [1, 2]] output_shape [3, 2, 3] : memref<3x6xi32> into memref<3x2x3xi32>
  %0 = vector.transfer_read %expand_shape[%c0, %c0, %c0], %c0_i32 {in_bounds = [true, true]} : memref<3x2x3xi32>, vector<2x3xi32>
  vector.transfer_write %0, %arg1[%c0, %c0] {in_bounds = [true, true]} : vector<2x3xi32>, memref<2x3xi32>
  return
}
