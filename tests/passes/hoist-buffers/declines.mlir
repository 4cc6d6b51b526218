// RUN: tilefuzz-opt %s --verify-diagnostics --pass-pipeline='builtin.module(func.func(tilefuzz-hoist-buffers{remarks}))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-hoist-buffers))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-hoist-buffers-escape))' \
// RUN:   | FileCheck %s --check-prefix=ESCAPE-FAULT
// ESCAPE-FAULT-LABEL: func @carried(
// ESCAPE-FAULT: memref.copy
// ESCAPE-FAULT-NEXT: memref.alloc
// ESCAPE-FAULT-NEXT: scf.for
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(fault-hoist-buffers-escape))' \
// RUN:   | FileCheck %s --check-prefix=ESCAPE-FAULT-RESULT
// ESCAPE-FAULT-RESULT: "verdict":{{ ?}}"memory-error"

// Buffers that outlive their iteration, or whose size is unknown, stay.

!v = memref<6xf32>

// CHECK-LABEL: func @carried(
// CHECK: scf.for
// CHECK-NEXT: memref.alloc
func.func @carried(%a: !v, %out: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %first = memref.alloc() : !v
  memref.copy %a, %first : !v to !v
  %last = scf.for %i = %c0 to %c4 step %c1 iter_args(%old = %first) -> !v {
    // expected-remark @below {{not hoisted: it escapes, or is carried by a loop}}
    %new = memref.alloc() : !v
    memref.copy %a, %new : !v to !v
    linalg.add ins(%new, %old : !v, !v) outs(%new : !v)
    memref.dealloc %old : !v
    scf.yield %new : !v
  }
  memref.copy %last, %out : !v to !v
  memref.dealloc %last : !v
  return
}

// CHECK-LABEL: func @unbounded(
// CHECK: scf.for
// CHECK: memref.alloc
func.func @unbounded(%a: memref<?xf32>, %out: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9.0 : f32
  %n = memref.dim %a, %c0 : memref<?xf32>
  scf.for %i = %c0 to %c4 step %c2 {
    %size = arith.addi %i, %n : index
    %positive = arith.addi %size, %c1 : index
    // expected-remark @below {{not hoisted: its size varies in the loop and has no constant bound}}
    %b = memref.alloc(%positive) : memref<?xf32>
    linalg.fill ins(%nine : f32) outs(%b : memref<?xf32>)
    %x = memref.load %b[%c0] : memref<?xf32>
    memref.store %x, %out[%i] : !v
    memref.dealloc %b : memref<?xf32>
  }
  return
}
