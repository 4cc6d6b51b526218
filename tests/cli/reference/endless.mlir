// The reference gives up on an endless program within the time limit.
// RUN: not tilefuzz check %s -j1 --target host --pipeline cse --timeout 1 | FileCheck %s
// CHECK: @spin: unsupported
// CHECK-NEXT: 'scf.while' {{.*}} a longer --timeout allows more
func.func @spin(%seed: i32) -> i32 {
  %yes = arith.constant true
  %r = scf.while (%x = %seed) : (i32) -> i32 {
    scf.condition(%yes) %x : i32
  } do {
  ^bb0(%y: i32):
    scf.yield %y : i32
  }
  return %r : i32
}
