// RUN: mlir-opt %s -canonicalize | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found vector.broadcast

// canonicalize gives wrong values: argument 1 at [0, 0]: expected 49, got 87.
// CHECK-LABEL: func @kernel(
// CHECK-NOT: vector.broadcast %{{.*}} : vector<2x1xf32> to vector<2x2xf32>
func.func @kernel(%arg0: memref<2x1xf32>, %arg1: memref<2x1xf32>) {
  %cst = arith.constant dense<1.000000e+00> : vector<2x1xf32>
  %cst_0 = arith.constant 1.000000e+00 : f32
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg0[%c0, %c0], %cst_0 {in_bounds = [true, true]} : memref<2x1xf32>, vector<2x1xf32>
  %1 = vector.broadcast %0 : vector<2x1xf32> to vector<2x2x1xf32>
  %2 = vector.shape_cast %1 : vector<2x2x1xf32> to vector<2x2xf32>
  %3 = vector.shape_cast %2 : vector<2x2xf32> to vector<2x1x2xf32>
  %4 = vector.multi_reduction <add>, %3, %cst [2] : vector<2x1x2xf32> to vector<2x1xf32>
  vector.transfer_write %4, %arg1[%c0, %c0] {in_bounds = [true, true]} : vector<2x1xf32>, memref<2x1xf32>
  return
}
