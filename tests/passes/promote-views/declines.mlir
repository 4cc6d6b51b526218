// RUN: tilefuzz-opt %s --verify-diagnostics --pass-pipeline='builtin.module(func.func(tilefuzz-promote-views{remarks}))' \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-promote-views))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-promote-views-alias))' \
// RUN:   | FileCheck %s --check-prefix=ALIAS-FAULT
// ALIAS-FAULT: memref.alloc
// ALIAS-FAULT: memref.store %{{.*}}, %arg1
// ALIAS-FAULT-LABEL: func @written_in_part(
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(fault-promote-views-alias))' \
// RUN:   | FileCheck %s --check-prefix=ALIAS-FAULT-RESULT
// ALIAS-FAULT-RESULT: "verdict":{{ ?}}"mismatch"

// A view stays where a private buffer would change what some op sees.

!v = memref<6xf32>
!tile = memref<2xf32, strided<[1], offset: ?>>

// CHECK-LABEL: func @reached_another_way(
func.func @reached_another_way(%a: !v, %t: !v, %out: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9.0 : f32
  scf.for %i = %c0 to %c4 step %c2 {
    %at = memref.subview %a[%i] [2] [1] : !v to !tile
    %outt = memref.subview %out[%i] [2] [1] : !v to !tile
    // expected-remark @below {{not promoted: 'memref.store' may reach the same memory another way}}
    %tt = memref.subview %t[%i] [2] [1] : !v to !tile
    linalg.square ins(%at : !tile) outs(%tt : !tile)
    memref.store %nine, %t[%i] : !v
    linalg.negf ins(%tt : !tile) outs(%outt : !tile)
  }
  return
}

// CHECK-LABEL: func @written_in_part(
func.func @written_in_part(%t: !v, %out: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9.0 : f32
  scf.for %i = %c0 to %c4 step %c2 {
    %outt = memref.subview %out[%i] [2] [1] : !v to !tile
    // expected-remark @below {{not promoted: it needs a copy, but may be written only in part}}
    %tt = memref.subview %t[%i] [2] [1] : !v to !tile
    memref.store %nine, %tt[%c0] : !tile
    linalg.negf ins(%tt : !tile) outs(%outt : !tile)
  }
  return
}
