// RUN: tilefuzz-opt %s --tilefuzz-promote-views | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-promote-views))'

// The second element of one row is the first of the next. A private buffer
// would keep them apart.

// CHECK-LABEL: @overlapping(
// CHECK-NOT: memref.alloc
func.func @overlapping(%m: memref<8xf32>, %from: memref<2xf32>, %to: memref<2x2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %rows = memref.reinterpret_cast %m to offset: [0], sizes: [3, 2], strides: [1, 1] : memref<8xf32> to memref<3x2xf32, strided<[1, 1]>>
  scf.for %i = %c0 to %c2 step %c1 {
    %view = memref.subview %rows[%i, 0] [2, 2] [1, 1] : memref<3x2xf32, strided<[1, 1]>> to memref<2x2xf32, strided<[1, 1], offset: ?>>
    linalg.generic {indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["reduction", "reduction"]}
        ins(%from : memref<2xf32>) outs(%view : memref<2x2xf32, strided<[1, 1], offset: ?>>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    linalg.copy ins(%view : memref<2x2xf32, strided<[1, 1], offset: ?>>) outs(%to : memref<2x2xf32>)
  }
  return
}

// CHECK-LABEL: @apart(
// CHECK: memref.alloc
func.func @apart(%m: memref<8xf32>, %from: memref<2x2xf32>, %to: memref<2x2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %rows = memref.reinterpret_cast %m to offset: [0], sizes: [3, 2], strides: [1, 3] : memref<8xf32> to memref<3x2xf32, strided<[1, 3]>>
  scf.for %i = %c0 to %c2 step %c1 {
    %view = memref.subview %rows[%i, 0] [2, 2] [1, 1] : memref<3x2xf32, strided<[1, 3]>> to memref<2x2xf32, strided<[1, 3], offset: ?>>
    linalg.copy ins(%from : memref<2x2xf32>) outs(%view : memref<2x2xf32, strided<[1, 3], offset: ?>>)
    linalg.copy ins(%view : memref<2x2xf32, strided<[1, 3], offset: ?>>) outs(%to : memref<2x2xf32>)
  }
  return
}
