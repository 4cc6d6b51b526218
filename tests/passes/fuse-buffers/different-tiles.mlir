// RUN: tilefuzz-opt %s --pass-pipeline='builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4}))' \
// RUN:   | FileCheck %s
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4}))'
// RUN: tilefuzz check %s --target host --pipeline 'builtin.module(func.func(tilefuzz-fuse-buffers{tile-sizes=4,4},tilefuzz-promote-views))'

// RUN: tilefuzz-opt %s --load-pass-plugin=%{faults} \
// RUN:   --pass-pipeline='builtin.module(func.func(fault-fuse-buffers-raw))' \
// RUN:   | FileCheck %s --check-prefix=RAW-FAULT
// RAW-FAULT-LABEL: func @both(
// RAW-FAULT: scf.for
// RAW-FAULT: linalg.square
// RAW-FAULT: linalg.matmul
// RUN: not tilefuzz check %s --target host --json --load-pass-plugin %{faults} \
// RUN:   --pipeline 'builtin.module(func.func(fault-fuse-buffers-raw))' \
// RUN:   | FileCheck %s --check-prefix=RAW-FAULT-RESULT
// RAW-FAULT-RESULT: "verdict":{{ ?}}"mismatch"

// A transposed use swaps the loops. With a plain use too, no tile serves both.

!m = memref<6x6xf32>

// CHECK-LABEL: func @transposed(
// CHECK: scf.parallel (%{{.*}}, %{{.*}}) =
// CHECK: linalg.square
// CHECK: linalg.transpose
// CHECK: scf.reduce
func.func @transposed(%a: !m, %t: !m, %out: !m) {
  linalg.square ins(%a : !m) outs(%t : !m)
  linalg.transpose ins(%t : !m) outs(%out : !m) permutation = [1, 0]
  return
}

// CHECK-LABEL: func @both(
// CHECK-NOT: scf.
// CHECK: return
func.func @both(%a: !m, %t: !m, %out: !m) {
  linalg.square ins(%a : !m) outs(%t : !m)
  linalg.matmul ins(%t, %t : !m, !m) outs(%out : !m)
  return
}
