// The chosen sizes span several tiles of the schedule.
// RUN: not tilefuzz check %s -j1 --target host --opt %S/Inputs/skips-tiles | FileCheck %s
// CHECK: @double: mismatch
// CHECK-NEXT: 32 of 67 elements differ; data: several tiles
func.func @double(%x: tensor<?xi32>, %out: tensor<?xi32>) -> tensor<?xi32> {
  %r = linalg.add ins(%x, %x : tensor<?xi32>, tensor<?xi32>) outs(%out : tensor<?xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %t, %l = transform.structured.tile_using_for %op tile_sizes [32] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
