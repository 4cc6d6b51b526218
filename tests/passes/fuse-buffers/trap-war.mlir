// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4}))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4}))'
// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,0}))' \
// RUN:   | FileCheck %s --check-prefix=ROWS
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,0}))'
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views{recompute}))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-fuse-buffers-war))' \
// RUN:   | FileCheck %s --check-prefix=WAR-FAULT
// WAR-FAULT-COUNT-2: scf.for
// WAR-FAULT: linalg.matmul
// WAR-FAULT-NOT: scf.for
// WAR-FAULT: linalg.generic
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(fault-fuse-buffers-war))' \
// RUN:   | FileCheck %s --check-prefix=WAR-FAULT-RESULT
// WAR-FAULT-RESULT: "verdict":{{ ?}}"mismatch"

// TRAP: the consumer overwrites %b, all rows of which every producer row tile reads (WAR).
// Do not fuse on rows; fusing on columns only is legal.
func.func @kernel(%a: memref<8x8xf32>, %b: memref<8x8xf32>, %bias: memref<8xf32>) {
  %zero = arith.constant 0.0 : f32
  %t = memref.alloc() : memref<8x8xf32>
  linalg.fill ins(%zero : f32) outs(%t : memref<8x8xf32>)
  linalg.matmul ins(%a, %b : memref<8x8xf32>, memref<8x8xf32>) outs(%t : memref<8x8xf32>)
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]}
      ins(%t, %bias : memref<8x8xf32>, memref<8xf32>) outs(%b : memref<8x8xf32>) {
  ^bb0(%x: f32, %y: f32, %unused: f32):
    %sum = arith.addf %x, %y : f32
    linalg.yield %sum : f32
  }
  memref.dealloc %t : memref<8x8xf32>
  return
}

// CHECK: scf.parallel (%[[J:[a-z0-9]*]]) =
// CHECK: linalg.fill
// CHECK: memref.subview %arg1[0, %[[J]]] [8, 4]
// CHECK: linalg.matmul
// CHECK: scf.parallel
// CHECK: linalg.generic

// ROWS: linalg.matmul
// ROWS-NEXT: scf.reduce
// ROWS-NEXT: }
// ROWS-NEXT: linalg.generic {{.*}} outs(%arg{{.}} :
