// TRAP: with %n = 0 the loop never runs, so %off may be out of bounds (call with %n = 0, %off = 8).
// Hoist only under a guard that the loop runs at least once.
// RUN: tilefuzz-opt %s --tilefuzz-hoist-accumulators | FileCheck %s
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-hoist-accumulators)' --input 2=0 --input 3=8
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-hoist-accumulators)' --input 2=3 --input 3=4

// CHECK-NOT: vector.transfer
// CHECK: %[[RUNS:.*]] = arith.cmpi slt, %c0, %arg2
// CHECK-NEXT: scf.if %[[RUNS]] {
// CHECK-NEXT: vector.transfer_read %arg1[%arg3]
// CHECK-NEXT: %[[LAST:.*]] = scf.for
// CHECK: vector.transfer_write %[[LAST]], %arg1[%arg3] {{.*}}
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @kernel(%a: memref<3x4xf32>, %c: memref<8xf32>, %n: index, %off: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 0.0 : f32
  scf.for %k = %c0 to %n step %c1 {
    %x = vector.transfer_read %a[%k, %c0], %pad {in_bounds = [true]} : memref<3x4xf32>, vector<4xf32>
    %acc = vector.transfer_read %c[%off], %pad {in_bounds = [true]} : memref<8xf32>, vector<4xf32>
    %new = arith.addf %acc, %x : vector<4xf32>
    vector.transfer_write %new, %c[%off] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
  }
  return
}
