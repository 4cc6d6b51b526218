// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4}))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4}))'
// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views))' \
// RUN:   | FileCheck %s --check-prefix=PROMOTE --implicit-check-not=memref.alloc --implicit-check-not=linalg.copy
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views))'
// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},canonicalize,cse,tilefuzz-promote-views))' \
// RUN:   | FileCheck %s --check-prefix=PROMOTE --implicit-check-not=memref.alloc --implicit-check-not=linalg.copy
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},canonicalize,cse,tilefuzz-promote-views))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},fault-promote-views-box))' \
// RUN:   | FileCheck %s --check-prefix=BOX-FAULT
// BOX-FAULT: memref.alloc() : memref<3x3xf32>
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},fault-promote-views-box))' \
// RUN:   | FileCheck %s --check-prefix=BOX-FAULT-RESULT
// BOX-FAULT-RESULT: "verdict":{{ ?}}"memory-error"

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},fault-promote-views-leak))' \
// RUN:   | FileCheck %s --check-prefix=LEAK-FAULT
// LEAK-FAULT: memref.alloc() : memref<4x4xf32>
// LEAK-FAULT-NOT: memref.dealloc
// LEAK-FAULT: scf.reduce
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},fault-promote-views-leak))' \
// RUN:   | FileCheck %s --check-prefix=LEAK-FAULT-RESULT
// LEAK-FAULT-RESULT: "verdict":{{ ?}}"memory-error"

// FUSE on i and j; %t becomes one tile-sized buffer with no copy in or out, and is freed.
// 7x10 is not a multiple of the usual tile sizes: boundary tiles must be right.
func.func @kernel(%a: memref<7x5xf32>, %b: memref<5x10xf32>, %bias: memref<10xf32>, %out: memref<7x10xf32>) {
  %zero = arith.constant 0.0 : f32
  %t = memref.alloc() : memref<7x10xf32>
  linalg.fill ins(%zero : f32) outs(%t : memref<7x10xf32>)
  linalg.matmul ins(%a, %b : memref<7x5xf32>, memref<5x10xf32>) outs(%t : memref<7x10xf32>)
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]}
      ins(%t, %bias : memref<7x10xf32>, memref<10xf32>) outs(%out : memref<7x10xf32>) {
  ^bb0(%x: f32, %y: f32, %unused: f32):
    %sum = arith.addf %x, %y : f32
    linalg.yield %sum : f32
  }
  memref.dealloc %t : memref<7x10xf32>
  return
}

// CHECK: %[[T:.*]] = memref.alloc() : memref<7x10xf32>
// CHECK: scf.parallel (%[[I:.*]], %[[J:.*]]) =
// CHECK: %[[TILE:.*]] = memref.subview %[[T]][%[[I]], %[[J]]]
// CHECK: linalg.fill {{.*}} outs(%[[TILE]] :
// CHECK: linalg.matmul {{.*}} outs(%[[TILE]] :
// CHECK: linalg.generic {{.*}} ins(%[[TILE]],
// CHECK: scf.reduce

// PROMOTE: scf.parallel
// PROMOTE: %[[BOX:.*]] = memref.alloc() : memref<4x4xf32>
// PROMOTE: %[[TILE:.*]] = memref.subview %[[BOX]][0, 0] {{.*}} strided<[4, 1]>>
// PROMOTE: linalg.fill {{.*}} outs(%[[TILE]] :
// PROMOTE: linalg.matmul {{.*}} outs(%[[TILE]] :
// PROMOTE: linalg.generic {{.*}} ins(%[[TILE]],
// PROMOTE: memref.dealloc %[[BOX]]
// PROMOTE-NEXT: scf.reduce
