// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-promote-views))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-promote-views))'

// Nothing reads %t after the loop, but each iteration reads part of the last
// one's tile, so the copy out stays.

!v = memref<6xf32>
!tile = memref<2xf32, strided<[1], offset: ?>>

// CHECK-LABEL: func @kernel(
// CHECK: linalg.copy
// CHECK-NEXT: linalg.add
// CHECK-NEXT: linalg.negf
// CHECK-NEXT: linalg.copy
func.func @kernel(%a: !v, %out: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %t = memref.alloc() : !v
  memref.copy %a, %t : !v to !v
  scf.for %i = %c0 to %c4 step %c1 {
    %at = memref.subview %a[%i] [2] [1] : !v to !tile
    %tt = memref.subview %t[%i] [2] [1] : !v to !tile
    %outt = memref.subview %out[%i] [2] [1] : !v to !tile
    linalg.add ins(%at, %tt : !tile, !tile) outs(%tt : !tile)
    linalg.negf ins(%tt : !tile) outs(%outt : !tile)
  }
  memref.dealloc %t : !v
  return
}
