// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4 recompute},tilefuzz-promote-views{recompute}))' \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=linalg.square
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4 recompute},tilefuzz-promote-views{recompute}))'

// No loop can be shared, so the two tiles of %t are recomputed.

!m = memref<6x6xf32>

// CHECK-LABEL: func @kernel(
// CHECK: scf.parallel (%{{.*}}, %{{.*}}) =
// CHECK: memref.alloc() : memref<4x6xf32>
// CHECK: linalg.square
// CHECK: memref.alloc() : memref<6x4xf32>
// CHECK: linalg.square
// CHECK: linalg.matmul
func.func @kernel(%a: !m, %out: !m) {
  %t = memref.alloc() : !m
  linalg.square ins(%a : !m) outs(%t : !m)
  linalg.matmul ins(%t, %t : !m, !m) outs(%out : !m)
  memref.dealloc %t : !m
  return
}
