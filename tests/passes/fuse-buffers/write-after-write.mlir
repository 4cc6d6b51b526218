// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4}))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4}))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-fuse-buffers-waw))' \
// RUN:   | FileCheck %s --check-prefix=WAW-FAULT
// WAW-FAULT: scf.for
// WAW-FAULT-COUNT-2: linalg.generic
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(fault-fuse-buffers-waw))' \
// RUN:   | FileCheck %s --check-prefix=WAW-FAULT-RESULT
// WAW-FAULT-RESULT: "verdict":{{ ?}}"mismatch"

// The second op overwrites %u in transposed order, so a later tile of the first
// would undo it.

!m = memref<6x6xf32>

// CHECK-LABEL: func @kernel(
// CHECK-NOT: scf.
// CHECK: return
func.func @kernel(%a: !m, %t: !m, %u: !m) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : !m) outs(%t, %u : !m, !m) {
  ^bb0(%x: f32, %oldT: f32, %oldU: f32):
    linalg.yield %x, %x : f32, f32
  }
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>],
                  iterator_types = ["parallel", "parallel"]}
      ins(%t : !m) outs(%u : !m) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  }
  return
}
