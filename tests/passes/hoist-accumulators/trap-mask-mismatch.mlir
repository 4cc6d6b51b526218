// TRAP: the write mask (1 lane) is narrower than the read mask (3 lanes), and lanes are mixed.
// Do not hoist: lanes 1 and 2 must be re-read unchanged on every iteration.
// RUN: tilefuzz-opt %s --tilefuzz-hoist-accumulators=remarks 2>&1 | FileCheck %s --implicit-check-not=iter_args
// RUN: tilefuzz check %s --pipeline 'func.func(tilefuzz-hoist-accumulators)'

// CHECK: remark: accumulator not hoisted: the read and the write have different masks
func.func @kernel(%a: memref<3x4xf32>, %c: memref<8xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 0.0 : f32
  %mask = vector.create_mask %c3 : vector<4xi1>
  %narrow = vector.create_mask %c1 : vector<4xi1>
  scf.for %k = %c0 to %c3 step %c1 {
    %x = vector.transfer_read %a[%k, %c0], %pad {in_bounds = [true]} : memref<3x4xf32>, vector<4xf32>
    %acc = vector.transfer_read %c[%c0], %pad, %mask {in_bounds = [true]} : memref<8xf32>, vector<4xf32>
    %rot = vector.shuffle %acc, %acc [1, 2, 0, 3] : vector<4xf32>, vector<4xf32>
    %new = arith.addf %rot, %x : vector<4xf32>
    vector.transfer_write %new, %c[%c0], %narrow {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
  }
  return
}
