// A function with gpu.warp_execute_on_lane_0 is run by all the lanes of its warp.
// RUN: %{edit} --target host | FileCheck %s
// RUN: tilefuzz check %s -j1 --target host --json --pipeline 'func.func(test-vector-warp-distribute{hoist-uniform distribute-transfer-write propagate-distribution})' | FileCheck %s --check-prefix=PASS
// RUN: tilefuzz check %s -j1 --target host --json --pipeline 'func.func(test-vector-warp-distribute{rewrite-warp-ops-to-scf-if})' --entry copy | FileCheck %s --check-prefix=ONE
// RUN: tilefuzz check %s --target host --pipeline '' --entry sum --input 1=1 --values | FileCheck %s --check-prefix=SUM
// PASS-COUNT-3: "verdict":"pass"{{.*}}"depth":"interpreted"{{.*}}"changed":true
// ONE: "verdict":"pass"{{.*}}"changed":true
// SUM: expected: 64

// EDIT by-each-lane: %v = gpu.warp_execute_on_lane_0(%lane)[32] -> (vector<2xi32>) { => && gpu.yield %all : vector<64xi32> } => && %all = vector.transfer_read %from[%c0], %pad : memref<64xi32>, vector<64xi32> => %v = vector.load %from[%at] : memref<64xi32>, vector<2xi32>
// CHECK: by-each-lane: pass (interpreted)
// EDIT wrong-share: lane * 2 => 62 - lane * 2
// CHECK: wrong-share: mismatch
func.func @copy(%lane: index, %from: memref<64xi32>, %to: memref<64xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %at = affine.apply affine_map<(lane) -> (lane * 2)>(%lane)
  %v = gpu.warp_execute_on_lane_0(%lane)[32] -> (vector<2xi32>) {
    %all = vector.transfer_read %from[%c0], %pad : memref<64xi32>, vector<64xi32>
    gpu.yield %all : vector<64xi32> }
  vector.store %v, %to[%at] : memref<64xi32>, vector<2xi32>
  return
}

// EDIT only-lane-0: return %r => %c0 = arith.constant 0 : index %is = arith.cmpi eq, %lane, %c0 : index %z = arith.constant 0 : i32 %s = arith.select %is, %r, %z : i32 return %s
// CHECK: only-lane-0: mismatch {{.*}}return in lane 1
func.func @sum(%lane: index, %own: vector<2xi32>) -> i32 {
  %r = gpu.warp_execute_on_lane_0(%lane)[32] args(%own : vector<2xi32>) -> (i32) {
  ^bb0(%all: vector<64xi32>):
    %sum = vector.reduction <add>, %all : vector<64xi32> into i32
    gpu.yield %sum : i32
  }
  return %r : i32
}

// EDIT one-trip-less: to %n => to %c1
// CHECK: one-trip-less: mismatch
func.func @loop(%lane: index, %n: index, %m: memref<32xf32>) -> vector<1xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 0.0 : f32
  %r = gpu.warp_execute_on_lane_0(%lane)[32] -> (vector<1xf32>) {
    %first = vector.transfer_read %m[%c0], %pad : memref<32xf32>, vector<32xf32>
    %last = scf.for %i = %c0 to %n step %c1 iter_args(%v = %first) -> (vector<32xf32>) {
      %next = "my.step"(%i, %v) : (index, vector<32xf32>) -> vector<32xf32>
      scf.yield %next : vector<32xf32>
    }
    gpu.yield %last : vector<32xf32>
  }
  return %r : vector<1xf32>
}
