// Only the order of a long sum changes. The default data keep it exact, and
// other data get the error that reordering can make.
// RUN: tilefuzz check %s -j1 --target host | FileCheck %s --implicit-check-not=inexact
// RUN: tilefuzz check %s -j1 --target host --input 0=17,-9,3,-11 --input 1=0 \
// RUN:   | FileCheck %s --check-prefixes=CHECK,GIVEN
// CHECK: @sum: pass
// GIVEN-NEXT: inexact arithmetic
func.func @sum(%x: tensor<1024xbf16>, %init: tensor<bf16>) -> tensor<bf16> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
      ins(%x : tensor<1024xbf16>) outs(%init : tensor<bf16>) {
  ^bb0(%a: bf16, %b: bf16):
    %s = arith.addf %a, %b : bf16
    linalg.yield %s : bf16
  } -> tensor<bf16>
  return %r : tensor<bf16>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %g = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %a:4 = transform.structured.split_reduction %g {split_factor = 8, insert_split_dimension = 0, inner_parallel} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
