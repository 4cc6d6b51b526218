// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-promote-views{recompute}))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-promote-views{recompute}))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-promote-views-changed-input))' \
// RUN:   | FileCheck %s --check-prefix=CHANGED-INPUT-FAULT
// CHANGED-INPUT-FAULT-LABEL: func @changed_input(
// CHANGED-INPUT-FAULT: linalg.square
// CHANGED-INPUT-FAULT: linalg.abs
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(fault-promote-views-changed-input))' \
// RUN:   | FileCheck %s --check-prefix=CHANGED-INPUT-FAULT-RESULT
// CHANGED-INPUT-FAULT-RESULT: "verdict":{{ ?}}"mismatch"

// Each read gets a private tile, so long as the producer's inputs last.

!v = memref<6xf32>
!tile = memref<2xf32, strided<[1], offset: ?>>

// CHECK-LABEL: func @two_tiles(
// CHECK-NOT: memref.alloc
// CHECK: scf.for
// CHECK: memref.alloc() : memref<2xf32>
// CHECK: linalg.square
// CHECK: memref.alloc() : memref<2xf32>
// CHECK: linalg.square
// CHECK: linalg.add
// CHECK-COUNT-2: memref.dealloc
func.func @two_tiles(%a: !v, %out: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %t = memref.alloc() : !v
  linalg.square ins(%a : !v) outs(%t : !v)
  scf.for %i = %c0 to %c4 step %c2 {
    %tt = memref.subview %t[%i] [2] [1] : !v to !tile
    %outt = memref.subview %out[%i] [2] [1] : !v to !tile
    %next = arith.addi %i, %c1 : index
    %shifted = memref.subview %t[%next] [2] [1] : !v to !tile
    linalg.add ins(%tt, %shifted : !tile, !tile) outs(%outt : !tile)
  }
  memref.dealloc %t : !v
  return
}

// CHECK-LABEL: func @changed_input(
// CHECK: linalg.abs
// CHECK: scf.for
func.func @changed_input(%a: !v, %out: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %t = memref.alloc() : !v
  linalg.abs ins(%a : !v) outs(%t : !v)
  linalg.square ins(%a : !v) outs(%a : !v)
  scf.for %i = %c0 to %c4 step %c2 {
    %tt = memref.subview %t[%i] [2] [1] : !v to !tile
    %outt = memref.subview %out[%i] [2] [1] : !v to !tile
    linalg.negf ins(%tt : !tile) outs(%outt : !tile)
  }
  memref.dealloc %t : !v
  return
}
