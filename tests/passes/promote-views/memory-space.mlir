// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views{memory-space=3}))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views{memory-space=3}))'
// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views{memory-space=workgroup}))' \
// RUN:   | FileCheck %s --check-prefix=GPU

// The new buffers, and the views of them, are in the memory space asked for.

!m = memref<6x6xf32>

// CHECK-LABEL: func @kernel(
// CHECK: memref.alloc() : memref<4x6xf32, 3>
// CHECK: linalg.matmul ins(%{{.*}} : memref<?x6xf32, strided<[6, 1]>, 3>,
func.func @kernel(%a: !m, %out: !m) {
  %t = memref.alloc() : !m
  linalg.square ins(%a : !m) outs(%t : !m)
  linalg.matmul ins(%t, %a : !m, !m) outs(%out : !m)
  memref.dealloc %t : !m
  return
}

// GPU: memref.alloc() : memref<4x6xf32, #gpu.address_space<workgroup>>
