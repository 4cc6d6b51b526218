// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-hoist-buffers))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-hoist-buffers))'

// A dynamic size gets a bounding box, or goes as far as its operands allow.

!v = memref<6xf32>

// CHECK-LABEL: func @outer_variable(
// CHECK: scf.for
// CHECK: memref.alloc
// CHECK-NEXT: scf.for
func.func @outer_variable(%a: memref<?xf32>, %out: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9.0 : f32
  %n = memref.dim %a, %c0 : memref<?xf32>
  scf.for %j = %c0 to %n step %c1 {
    %size = arith.addi %j, %c1 : index
    scf.for %i = %c0 to %c4 step %c2 {
      %b = memref.alloc(%size) : memref<?xf32>
      linalg.fill ins(%nine : f32) outs(%b : memref<?xf32>)
      %x = memref.load %b[%c0] : memref<?xf32>
      memref.store %x, %out[%i] : !v
      memref.dealloc %b : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func @negative_if_never_run(
// CHECK: %[[SIZE:.*]] = arith.maxsi
// CHECK-NEXT: memref.alloc(%[[SIZE]])
// CHECK-NEXT: scf.for
func.func @negative_if_never_run(%a: memref<?xf32>, %out: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9.0 : f32
  %n = memref.dim %a, %c0 : memref<?xf32>
  %c99 = arith.constant 99 : index
  %i = arith.constant 0 : index
  scf.for %j = %c99 to %n step %c1 {
    %size = arith.subi %n, %c99 : index
    %b = memref.alloc(%size) : memref<?xf32>
    linalg.fill ins(%nine : f32) outs(%b : memref<?xf32>)
    %x = memref.load %b[%c0] : memref<?xf32>
    memref.store %x, %out[%i] : !v
    memref.dealloc %b : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @bounded_by_loop(
// CHECK: memref.alloc() {{.*}} : memref<4xf32>
// CHECK-NEXT: scf.for
func.func @bounded_by_loop(%out: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9.0 : f32
  scf.for %i = %c0 to %c4 step %c1 {
    %size = arith.addi %i, %c1 : index
    %b = memref.alloc(%size) : memref<?xf32>
    linalg.fill ins(%nine : f32) outs(%b : memref<?xf32>)
    %x = memref.load %b[%c0] : memref<?xf32>
    memref.store %x, %out[%i] : !v
    memref.dealloc %b : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @needs_contiguity(
// CHECK: %[[BOX:.*]] = memref.alloc() {{.*}} : memref<2x4xf32>
// CHECK-NEXT: scf.for
// CHECK: memref.reinterpret_cast %[[BOX]]
func.func @needs_contiguity(%out: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %nine = arith.constant 9.0 : f32
  scf.for %i = %c0 to %c4 step %c1 {
    %size = arith.addi %i, %c1 : index
    %b = memref.alloc(%size) : memref<2x?xf32>
    %flat = memref.collapse_shape %b [[0, 1]] : memref<2x?xf32> into memref<?xf32>
    linalg.fill ins(%nine : f32) outs(%flat : memref<?xf32>)
    %x = memref.load %flat[%c0] : memref<?xf32>
    memref.store %x, %out[%i] : !v
    memref.dealloc %b : memref<2x?xf32>
  }
  return
}
