// RUN: mlir-opt %s -convert-vector-to-arm-sme | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found arm_sme.tile_load

// convert-vector-to-arm-sme gives wrong values: argument 1 at [0, 1]: expected
// -1298830517, got 1766662189.
// CHECK-LABEL: func @kernel(
// CHECK-NOT: arm_sme.tile_load %{{.*}}[%{{.*}}, %{{.*}}] layout<vertical> : memref<25x25xi32, strided<[7, 1]>>, vector<[4]x[4]xi32>
#map = affine_map<(d0, d1) -> (d1, d0)>
func.func @kernel(%arg0: memref<25xi32>, %arg1: memref<4x4xi32>) {
  %cst = arith.constant dense<true> : vector<[4]x[4]xi1>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [25, 25], strides: [7, 1] : memref<25xi32> to memref<25x25xi32, strided<[7, 1]>>
  %0 = vector.transfer_read %reinterpret_cast[%c0, %c0], %c0_i32 {in_bounds = [true, true], permutation_map = #map} : memref<25x25xi32, strided<[7, 1]>>, vector<[4]x[4]xi32>
  %1 = vector.transpose %0, [1, 0] : vector<[4]x[4]xi32> to vector<[4]x[4]xi32>
  arm_sme.tile_store %1, %arg1[%c0, %c0], %cst : memref<4x4xi32>, vector<[4]x[4]xi32>
  return
}
