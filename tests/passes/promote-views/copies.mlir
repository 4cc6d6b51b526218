// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views))' \
// RUN:   | FileCheck %s --implicit-check-not=linalg.copy
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views))'

// A tile is copied in only if it is read first, and out only if it is live.

!m = memref<6x6xf32>

// CHECK-LABEL: func @read_first(
// CHECK: scf.parallel
// CHECK: linalg.copy
// CHECK: linalg.matmul
// CHECK: linalg.negf
func.func @read_first(%a: !m, %out: !m) {
  %t = memref.alloc() : !m
  linalg.transpose ins(%a : !m) outs(%t : !m) permutation = [1, 0]
  %c5 = arith.constant 5 : index
  %nine = arith.constant 9.0 : f32
  memref.store %nine, %t[%c5, %c5] : !m
  linalg.matmul ins(%a, %a : !m, !m) outs(%t : !m)
  linalg.negf ins(%t : !m) outs(%out : !m)
  memref.dealloc %t : !m
  return
}

// CHECK-LABEL: func @read_later(
// CHECK: linalg.negf
// CHECK-NEXT: linalg.copy
// CHECK: memref.copy
func.func @read_later(%a: !m, %out: !m) {
  %t = memref.alloc() : !m
  linalg.square ins(%a : !m) outs(%t : !m)
  linalg.negf ins(%t : !m) outs(%out : !m)
  memref.copy %t, %a : !m to !m
  memref.dealloc %t : !m
  return
}

// CHECK-LABEL: func @overwritten_later(
// CHECK: memref.alloc() : memref<4x4xf32>
// CHECK: linalg.negf
func.func @overwritten_later(%a: !m, %b: !m, %out: !m) {
  %t = memref.alloc() : !m
  linalg.square ins(%a : !m) outs(%t : !m)
  linalg.negf ins(%t : !m) outs(%out : !m)
  memref.copy %b, %t : !m to !m
  memref.copy %t, %a : !m to !m
  memref.dealloc %t : !m
  return
}
