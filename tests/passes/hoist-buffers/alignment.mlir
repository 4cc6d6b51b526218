// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-hoist-buffers{alignment=64}))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-hoist-buffers{alignment=64}))'

// The alignment is raised, never lowered, also where the buffer stays.

!v = memref<6xf32>

// CHECK-LABEL: func @raised(
// CHECK: memref.alloc() {alignment = 64 :
func.func @raised(%out: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9.0 : f32
  scf.for %i = %c0 to %c4 step %c2 {
    %b = memref.alloc() {alignment = 16} : !v
    linalg.fill ins(%nine : f32) outs(%b : !v)
    %x = memref.load %b[%c0] : !v
    memref.store %x, %out[%i] : !v
    memref.dealloc %b : !v
  }
  return
}

// CHECK-LABEL: func @kept(
// CHECK: memref.alloc() {alignment = 256 :
func.func @kept(%out: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9.0 : f32
  scf.for %i = %c0 to %c4 step %c2 {
    %b = memref.alloc() {alignment = 256} : !v
    linalg.fill ins(%nine : f32) outs(%b : !v)
    %x = memref.load %b[%c0] : !v
    memref.store %x, %out[%i] : !v
    memref.dealloc %b : !v
  }
  return
}

// CHECK-LABEL: func @in_place(
// CHECK: scf.forall
// CHECK-NEXT: memref.alloc() {alignment = 64 :
func.func @in_place(%out: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9.0 : f32
  scf.forall (%i) in (4) {
    %b = memref.alloc() : !v
    linalg.fill ins(%nine : f32) outs(%b : !v)
    %x = memref.load %b[%c0] : !v
    memref.store %x, %out[%i] : !v
    memref.dealloc %b : !v
  }
  return
}
