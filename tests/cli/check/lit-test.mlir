// A FileCheck test of a transformation is executed as it stands. The op at
// fault is found inside the sequence that the script includes.
// RUN: not tilefuzz check %s --target host | FileCheck %s
// CHECK: @right: pass
// CHECK: @wrong: mismatch
// CHECK-NEXT: result 0 at [6]: expected {{-?[0-9]+}}, got {{-?[0-9]+}}; 3 of 12 elements differ
// CHECK-NEXT: blame: transform.structured.tile_using_for

func.func @right(%x: tensor<12xi32>) -> tensor<12xi32> {
  %r = linalg.mul ins(%x, %x : tensor<12xi32>, tensor<12xi32>) outs(%x : tensor<12xi32>) -> tensor<12xi32>
  return %r : tensor<12xi32>
}

func.func @wrong(%x: tensor<4xi32>, %y: tensor<12xi32>) -> tensor<12xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i floordiv 3)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%x : tensor<4xi32>) outs(%y : tensor<12xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<12xi32>
  return %r : tensor<12xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @tile(%root: !transform.any_op {transform.readonly}) {
    transform.apply_cse to %root : !transform.any_op
    %op = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loop = transform.structured.tile_using_for %op tile_sizes [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.apply_cse to %root : !transform.any_op
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    transform.include @tile failures(propagate) (%root) : (!transform.any_op) -> ()
    transform.yield
  }
}
