// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views))' \
// RUN:   | FileCheck %s --implicit-check-not=linalg.copy
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},fault-promote-views-copy-out))' \
// RUN:   | FileCheck %s --check-prefix=COPY-OUT-FAULT
// COPY-OUT-FAULT: memref.alloc
// COPY-OUT-FAULT-NOT: linalg.copy
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},fault-promote-views-copy-out))' \
// RUN:   | FileCheck %s --check-prefix=COPY-OUT-FAULT-RESULT
// COPY-OUT-FAULT-RESULT: "verdict":{{ ?}}"mismatch"

// TRAP: the intermediate %t is an argument, so the caller sees it.
// Fuse, but either leave %t unpromoted or copy every tile back.
func.func @kernel(%a: memref<7x5xf32>, %b: memref<5x10xf32>, %bias: memref<10xf32>, %t: memref<7x10xf32>, %out: memref<7x10xf32>) {
  %zero = arith.constant 0.0 : f32
  linalg.fill ins(%zero : f32) outs(%t : memref<7x10xf32>)
  linalg.matmul ins(%a, %b : memref<7x5xf32>, memref<5x10xf32>) outs(%t : memref<7x10xf32>)
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]}
      ins(%t, %bias : memref<7x10xf32>, memref<10xf32>) outs(%out : memref<7x10xf32>) {
  ^bb0(%x: f32, %y: f32, %unused: f32):
    %sum = arith.addf %x, %y : f32
    linalg.yield %sum : f32
  }
  return
}

// CHECK: scf.parallel (%[[I:.*]], %[[J:.*]]) =
// CHECK: %[[T:.*]] = memref.subview %arg3[%[[I]], %[[J]]]
// CHECK: linalg.fill {{.*}} outs(%[[TILE:.*]] :
// CHECK: linalg.matmul
// CHECK: linalg.generic
// CHECK: linalg.copy ins(%[[TILE]] : {{.*}}) outs(%[[T]] :
