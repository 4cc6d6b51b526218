// RUN: tilefuzz-opt %s --tilefuzz-promote-views | FileCheck %s
// RUN: tilefuzz check %s --target host --input 3=0 --pipeline 'builtin.module(func.func(tilefuzz-promote-views))'

// With a stride of zero, both stores go to one element. A private buffer would
// keep them apart.

// CHECK-LABEL: @unknown_stride(
// CHECK-NOT: memref.alloc
func.func @unknown_stride(%m: memref<4xf32>, %from: memref<2xf32>, %to: memref<2xf32>, %stride: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.for %i = %c0 to %c2 step %c1 {
    %view = memref.subview %m[%i] [2] [%stride] : memref<4xf32> to memref<2xf32, strided<[?], offset: ?>>
    linalg.copy ins(%from : memref<2xf32>) outs(%view : memref<2xf32, strided<[?], offset: ?>>)
    linalg.copy ins(%view : memref<2xf32, strided<[?], offset: ?>>) outs(%to : memref<2xf32>)
  }
  return
}
