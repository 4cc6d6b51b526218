// RUN: tilefuzz-opt %s --tilefuzz-hoist-buffers | FileCheck %s
// RUN: tilefuzz check %s --target host --input 1=0 --pipeline 'builtin.module(func.func(tilefuzz-hoist-buffers))'

// These sizes are poison where their loops never run.

// CHECK-LABEL: @from_outside(
// CHECK: arith.select
// CHECK: memref.alloc
// CHECK-NEXT: scf.for
func.func @from_outside(%out: memref<1xindex>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = arith.subi %n, %c1 overflow<nuw> : index
  scf.for %i = %c1 to %n step %c1 {
    %scratch = memref.alloc(%size) : memref<?xindex>
    memref.store %i, %scratch[%c0] : memref<?xindex>
    %kept = memref.load %scratch[%c0] : memref<?xindex>
    memref.store %kept, %out[%c0] : memref<1xindex>
    memref.dealloc %scratch : memref<?xindex>
  }
  return
}

// CHECK-LABEL: @in_affine_loop(
// CHECK-NOT: overflow
// CHECK: memref.alloc
// CHECK-NEXT: affine.for
func.func @in_affine_loop(%out: memref<1xindex>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  affine.for %i = 1 to %n {
    %size = arith.subi %n, %c1 overflow<nuw> : index
    %scratch = memref.alloc(%size) : memref<?xindex>
    memref.store %i, %scratch[%c0] : memref<?xindex>
    %kept = memref.load %scratch[%c0] : memref<?xindex>
    memref.store %kept, %out[%c0] : memref<1xindex>
    memref.dealloc %scratch : memref<?xindex>
  }
  return
}

// CHECK-LABEL: @before_affine_loop(
// CHECK: arith.select
// CHECK: memref.alloc
// CHECK-NEXT: affine.for
func.func @before_affine_loop(%out: memref<1xindex>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = arith.subi %n, %c1 overflow<nuw> : index
  affine.for %i = 1 to %n {
    %scratch = memref.alloc(%size) : memref<?xindex>
    memref.store %i, %scratch[%c0] : memref<?xindex>
    %kept = memref.load %scratch[%c0] : memref<?xindex>
    memref.store %kept, %out[%c0] : memref<1xindex>
    memref.dealloc %scratch : memref<?xindex>
  }
  return
}

// CHECK-LABEL: @before_while_loop(
// CHECK: scf.condition
// CHECK: memref.alloc
func.func @before_while_loop(%out: memref<1xindex>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = arith.subi %n, %c1 overflow<nuw> : index
  %last = scf.while (%i = %c1) : (index) -> index {
    %goes = arith.cmpi slt, %i, %n : index
    scf.condition(%goes) %i : index
  } do {
  ^bb0(%i: index):
    %scratch = memref.alloc(%size) : memref<?xindex>
    memref.store %i, %scratch[%c0] : memref<?xindex>
    %kept = memref.load %scratch[%c0] : memref<?xindex>
    memref.store %kept, %out[%c0] : memref<1xindex>
    memref.dealloc %scratch : memref<?xindex>
    %next = arith.addi %i, %c1 : index
    scf.yield %next : index
  }
  return
}
