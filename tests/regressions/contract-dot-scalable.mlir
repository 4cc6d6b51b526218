// RUN: mlir-opt %s -transform-interpreter -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// transform.apply_patterns gives wrong values: argument 0 at [4]: expected 9,
// got 1. The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: memref<8xi32>) {
// WRONG-NEXT: %cst = arith.constant dense<1> : vector<[4]xi32>
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %cst_0 = arith.constant dense<0> : vector<[4]xi32>
// WRONG-NEXT: %0 = vector.reduction <add>, %cst : vector<[4]xi32> into i32
// WRONG-NEXT: %1 = vector.insert %0, %cst_0 [0] : i32 into vector<[4]xi32>
// WRONG-NEXT: %2 = vector.reduction <add>, %cst : vector<[4]xi32> into i32
// WRONG-NEXT: %3 = vector.insert %2, %1 [1] : i32 into vector<[4]xi32>
// WRONG-NEXT: %4 = vector.reduction <add>, %cst : vector<[4]xi32> into i32
// WRONG-NEXT: %5 = vector.insert %4, %3 [2] : i32 into vector<[4]xi32>
// WRONG-NEXT: %6 = vector.reduction <add>, %cst : vector<[4]xi32> into i32
// WRONG-NEXT: %7 = vector.insert %6, %5 [3] : i32 into vector<[4]xi32>
// WRONG-NEXT: %8 = arith.addi %7, %cst : vector<[4]xi32>
// WRONG-NEXT: vector.transfer_write %8, %arg0[%c0] {in_bounds = [true]} : vector<[4]xi32>, memref<8xi32>
// WRONG-NEXT: return
// WRONG-NEXT: }
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
func.func @kernel(%arg0: memref<8xi32>) {
  %cst = arith.constant dense<1> : vector<[4]x[4]xi32>
  %cst_0 = arith.constant dense<1> : vector<[4]xi32>
  %c0 = arith.constant 0 : index
  %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %cst, %cst_0, %cst_0 : vector<[4]x[4]xi32>, vector<[4]xi32> into vector<[4]xi32>
  vector.transfer_write %0, %arg0[%c0] {in_bounds = [true]} : vector<[4]xi32>, memref<8xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = dot
    } : !transform.any_op
    transform.yield
  }
}
