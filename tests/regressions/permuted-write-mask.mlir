// RUN: mlir-opt %s -convert-vector-to-scf | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.transfer_write' op inferred mask type ('vector<2xi1>') and mask operand type ('vector<1xi1>') don't match

// convert-vector-to-scf: a permuted write gets a mask of the wrong shape.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
func.func @kernel(%arg0: memref<2x2x2xf32>) {
  %cst = arith.constant dense<1.000000e+00> : vector<2x1xf32>
  %c0 = arith.constant 0 : index
  %0 = vector.create_mask %c0, %c0 : vector<1x2xi1>
  vector.transfer_write %cst, %arg0[%c0, %c0, %c0], %0 {permutation_map = #map} : vector<2x1xf32>, memref<2x2x2xf32>
  return
}
