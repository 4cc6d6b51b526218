// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views))'
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views{recompute}))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-fuse-buffers-accumulate))' \
// RUN:   | FileCheck %s --check-prefix=ACCUMULATE-FAULT
// ACCUMULATE-FAULT-COUNT-2: scf.for
// ACCUMULATE-FAULT-COUNT-2: linalg.matmul
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(fault-fuse-buffers-accumulate))' \
// RUN:   | FileCheck %s --check-prefix=ACCUMULATE-FAULT-RESULT
// ACCUMULATE-FAULT-RESULT: "verdict":{{ ?}}"mismatch"

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},fault-promote-views-copy-in))' \
// RUN:   | FileCheck %s --check-prefix=COPY-IN-FAULT
// COPY-IN-FAULT: memref.alloc
// COPY-IN-FAULT-NOT: linalg.copy
// COPY-IN-FAULT: linalg.matmul
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},fault-promote-views-copy-in))' \
// RUN:   | FileCheck %s --check-prefix=COPY-IN-FAULT-RESULT
// COPY-IN-FAULT-RESULT: "verdict":{{ ?}}"{{mismatch|memory-error}}"

// TRAP: the first matmul accumulates into the old contents of %t (no fill).
// Fuse on rows only; a j loop would accumulate twice. Promotion needs copy in and copy out.
func.func @kernel(%a: memref<7x5xf32>, %b: memref<5x6xf32>, %c: memref<6x10xf32>, %t: memref<7x6xf32>, %out: memref<7x10xf32>) {
  linalg.matmul ins(%a, %b : memref<7x5xf32>, memref<5x6xf32>) outs(%t : memref<7x6xf32>)
  linalg.matmul ins(%t, %c : memref<7x6xf32>, memref<6x10xf32>) outs(%out : memref<7x10xf32>)
  return
}

// CHECK: scf.parallel (%[[I:[a-z0-9]*]]) =
// CHECK: %[[BOX:.*]] = memref.alloc() : memref<4x6xf32>
// CHECK: %[[TILE:.*]] = memref.subview %[[BOX]]
// CHECK: %[[T:.*]] = memref.subview %arg3[%[[I]], 0]
// CHECK: linalg.copy ins(%[[T]] : {{.*}}) outs(%[[TILE]] :
// CHECK-NEXT: linalg.matmul {{.*}} outs(%[[TILE]] :
// CHECK: scf.parallel
// CHECK: linalg.matmul ins(%[[TILE]],
// CHECK: scf.reduce
// CHECK: linalg.copy ins(%[[TILE]] : {{.*}}) outs(%[[T]] :
