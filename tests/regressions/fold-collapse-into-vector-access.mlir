// RUN: mlir-opt %s -fold-memref-alias-ops | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found vector.store

// fold-memref-alias-ops introduces a memory error: 'vector.store' at write at
// [0, 0, 1] is outside sizes [1, 2, 1].
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[ARG0:[^:]+]]: {{[^%]*}}%[[ARG1:[^:]+]]:
// CHECK-NOT: vector.store %[[ARG0]], %[[ARG1]][%{{.*}}, %{{.*}}, %{{.*}}] : memref<1x2x1xf32>, vector<2xf32>
func.func @kernel(%arg0: vector<2xf32>, %arg1: memref<1x2x1xf32>) {
  %c0 = arith.constant 0 : index
  %collapse_shape = memref.collapse_shape %arg1 [[0], [1, 2]] : memref<1x2x1xf32> into memref<1x2xf32>
  vector.store %arg0, %collapse_shape[%c0, %c0] : memref<1x2xf32>, vector<2xf32>
  return
}
