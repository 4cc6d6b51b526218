// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-hoist-buffers))' \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=memref.dealloc
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-hoist-buffers))'

// A static buffer leaves conditions and loops up to the nearest parallel loop.

!v = memref<6xf32>

// CHECK-LABEL: func @condition(
// CHECK: memref.alloc
// CHECK-NEXT: scf.for
// CHECK: memref.dealloc
// CHECK-NEXT: return
func.func @condition(%out: !v, %p: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9.0 : f32
  scf.for %i = %c0 to %c4 step %c2 {
    scf.if %p {
      %b = memref.alloc() : !v
      linalg.fill ins(%nine : f32) outs(%b : !v)
      %x = memref.load %b[%c0] : !v
      memref.store %x, %out[%i] : !v
      memref.dealloc %b : !v
    }
  }
  return
}

// CHECK-LABEL: func @forall(
// CHECK: scf.forall
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: affine.for
// CHECK: }
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: }
func.func @forall(%out: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9.0 : f32
  scf.forall (%i) in (4) {
    affine.for %j = 0 to 3 {
      %b = memref.alloc() : !v
      linalg.fill ins(%nine : f32) outs(%b : !v)
      %x = memref.load %b[%c0] : !v
      memref.store %x, %out[%i] : !v
      memref.dealloc %b : !v
    }
  }
  return
}

// CHECK-LABEL: func @freed_in_branches(
// CHECK: memref.alloc
// CHECK-NEXT: scf.for
// CHECK: memref.dealloc
// CHECK-NEXT: return
func.func @freed_in_branches(%out: !v, %p: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9.0 : f32
  scf.for %i = %c0 to %c4 step %c2 {
    %b = memref.alloc() : !v
    linalg.fill ins(%nine : f32) outs(%b : !v)
    %x = memref.load %b[%c0] : !v
    memref.store %x, %out[%i] : !v
    scf.if %p {
      memref.dealloc %b : !v
    } else {
      memref.dealloc %b : !v
    }
  }
  return
}
