// RUN: mlir-opt %s -transform-interpreter -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// transform.apply_patterns introduces a memory error: 'vector.transfer_read' at
// read at [0, 1, 0] is outside sizes [2, 1, 2]. The WRONG lines are the code
// that comes out now.
// WRONG: func.func @kernel(%arg0: memref<2x1x2xf32>, %arg1: memref<2x1x2xf32>) {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %cst = arith.constant 1.100000e+01 : f32
// WRONG-NEXT: %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %cst {in_bounds = [true], permutation_map = affine_map<(d0, d1, d2) -> (d1)>} : memref<2x1x2xf32>, vector<2xf32>
// WRONG-NEXT: vector.transfer_write %0, %arg1[%c0, %c0, %c0] {in_bounds = [true], permutation_map = affine_map<(d0, d1, d2) -> (d1)>} : vector<2xf32>, memref<2x1x2xf32>
// WRONG-NEXT: return
// WRONG-NEXT: }
#map = affine_map<(d0, d1, d2) -> (d1)>
func.func @kernel(%arg0: memref<2x1x2xf32>, %arg1: memref<2x1x2xf32>) {
  %c0 = arith.constant 0 : index
  %cst = arith.constant 1.100000e+01 : f32
  %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %cst {permutation_map = #map} : memref<2x1x2xf32>, vector<2xf32>
  vector.transfer_write %0, %arg1[%c0, %c0, %c0] {permutation_map = #map} : vector<2xf32>, memref<2x1x2xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.materialize_masks
    } : !transform.any_op
    transform.yield
  }
}
