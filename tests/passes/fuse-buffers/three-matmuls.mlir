// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views))' \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=linalg.copy
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views))'
// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views{recompute}))' \
// RUN:   | FileCheck %s --check-prefix=RECOMPUTE --implicit-check-not=memref.alloc --implicit-check-not=linalg.matmul
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views{recompute}))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},fault-promote-views-accumulate))' \
// RUN:   | FileCheck %s --check-prefix=ACCUMULATE-FAULT
// ACCUMULATE-FAULT: memref.alloc() : memref<4x9xf32>
// ACCUMULATE-FAULT-NOT: linalg.fill
// ACCUMULATE-FAULT: linalg.matmul
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},fault-promote-views-accumulate))' \
// RUN:   | FileCheck %s --check-prefix=ACCUMULATE-FAULT-RESULT
// ACCUMULATE-FAULT-RESULT: "verdict":{{ ?}}"{{mismatch|memory-error}}"

// FUSE on rows only; promote %t and %u, and keep writing the real %out.
// Promoting %out without a copy back loses the result.
func.func @kernel(%a: memref<7x5xf32>, %b: memref<5x6xf32>, %c: memref<6x9xf32>, %d: memref<9x10xf32>, %out: memref<7x10xf32>) {
  %zero = arith.constant 0.0 : f32
  %t = memref.alloc() : memref<7x6xf32>
  %u = memref.alloc() : memref<7x9xf32>
  linalg.fill ins(%zero : f32) outs(%t : memref<7x6xf32>)
  linalg.matmul ins(%a, %b : memref<7x5xf32>, memref<5x6xf32>) outs(%t : memref<7x6xf32>)
  linalg.fill ins(%zero : f32) outs(%u : memref<7x9xf32>)
  linalg.matmul ins(%t, %c : memref<7x6xf32>, memref<6x9xf32>) outs(%u : memref<7x9xf32>)
  linalg.fill ins(%zero : f32) outs(%out : memref<7x10xf32>)
  linalg.matmul ins(%u, %d : memref<7x9xf32>, memref<9x10xf32>) outs(%out : memref<7x10xf32>)
  memref.dealloc %t : memref<7x6xf32>
  memref.dealloc %u : memref<7x9xf32>
  return
}

// CHECK: scf.parallel (%[[I:[a-z0-9]*]]) =
// CHECK: memref.alloc() : memref<4x6xf32>
// CHECK: linalg.matmul
// CHECK: memref.alloc() : memref<4x9xf32>
// CHECK: linalg.matmul
// CHECK: %[[OUT:.*]] = memref.subview %arg4[%[[I]], 0]
// CHECK: linalg.fill {{.*}} outs(%[[OUT]] :
// CHECK: scf.parallel (%[[J:[a-z0-9]*]]) =
// CHECK: linalg.matmul
// CHECK-COUNT-2: memref.dealloc

// RECOMPUTE-COUNT-2: scf.parallel
// RECOMPUTE: memref.alloc() : memref<4x9xf32>
// RECOMPUTE: memref.alloc() : memref<4x6xf32>
// RECOMPUTE-COUNT-3: linalg.matmul
// RECOMPUTE-COUNT-2: memref.dealloc
// RECOMPUTE-NEXT: scf.reduce
