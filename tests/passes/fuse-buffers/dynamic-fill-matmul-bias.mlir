// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4 loop-type=for},tilefuzz-promote-views,tilefuzz-hoist-buffers))' \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=linalg.copy
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4 loop-type=for},tilefuzz-promote-views,tilefuzz-hoist-buffers))'

// FUSE on i and j with every size unknown; %t becomes one buffer of the tile's constant bounding size.
// With sequential loops, buffer hoisting then leaves one allocation for the whole function.
func.func @kernel(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %bias: memref<?xf32>, %out: memref<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %rows = memref.dim %out, %c0 : memref<?x?xf32>
  %cols = memref.dim %out, %c1 : memref<?x?xf32>
  %t = memref.alloc(%rows, %cols) : memref<?x?xf32>
  linalg.fill ins(%zero : f32) outs(%t : memref<?x?xf32>)
  linalg.matmul ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%t : memref<?x?xf32>)
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]}
      ins(%t, %bias : memref<?x?xf32>, memref<?xf32>) outs(%out : memref<?x?xf32>) {
  ^bb0(%x: f32, %y: f32, %unused: f32):
    %sum = arith.addf %x, %y : f32
    linalg.yield %sum : f32
  }
  memref.dealloc %t : memref<?x?xf32>
  return
}

// CHECK: %[[BOX:.*]] = memref.alloc() {alignment = 128 : i64} : memref<4x4xf32>
// CHECK-NEXT: scf.for
// CHECK-NEXT: scf.for
// CHECK: %[[TILE:.*]] = memref.subview %[[BOX]][0, 0]
// CHECK: linalg.fill {{.*}} outs(%[[TILE]] :
// CHECK: linalg.matmul {{.*}} outs(%[[TILE]] :
// CHECK: linalg.generic {{.*}} ins(%[[TILE]],
// CHECK: memref.dealloc %[[BOX]]
// CHECK-NEXT: return
