// HOIST: same invariant mask on the read and the write, and lanes do not interact.
// Runs on any host.
// RUN: tilefuzz-opt %s --tilefuzz-hoist-accumulators | FileCheck %s
// RUN: mlir-opt %s --load-pass-plugin=%{plugin} \
// RUN:   --pass-pipeline='builtin.module(func.func(tilefuzz-hoist-accumulators))' | FileCheck %s
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-hoist-accumulators)' --target host

// CHECK-NOT: scf.if
// CHECK: %[[FIRST:.*]] = vector.transfer_read %arg1[%c0], %{{.*}}, %[[MASK:[0-9]+]]
// CHECK: %[[LAST:.*]] = scf.for {{.*}} iter_args(%[[OLD:.*]] = %[[FIRST]])
// CHECK-NEXT: vector.transfer_read %arg0
// CHECK-NEXT: %[[NEW:.*]] = arith.addf %[[OLD]],
// CHECK-NEXT: scf.yield %[[NEW]]
// CHECK: vector.transfer_write %[[LAST]], %arg1[%c0], %[[MASK]]
func.func @kernel(%a: memref<3x4xf32>, %c: memref<8xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0.0 : f32
  %mask = vector.create_mask %c3 : vector<4xi1>
  scf.for %k = %c0 to %c3 step %c1 {
    %x = vector.transfer_read %a[%k, %c0], %pad {in_bounds = [true]} : memref<3x4xf32>, vector<4xf32>
    %acc = vector.transfer_read %c[%c0], %pad, %mask {in_bounds = [true]} : memref<8xf32>, vector<4xf32>
    %new = arith.addf %acc, %x : vector<4xf32>
    vector.transfer_write %new, %c[%c0], %mask {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
  }
  return
}
