// RUN: mlir-opt %s -convert-vector-to-scf | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.mask' op expects only one operation to mask

// convert-vector-to-scf: ops are put inside vector.mask.
// CHECK-LABEL: func @kernel(
#map = affine_map<(d0, d1) -> (0, d1, d0)>
func.func @kernel(%arg0: memref<1x1xf32>, %arg1: memref<1x1xf32>) {
  %cst = arith.constant dense<1.000000e+00> : vector<1x1xf32>
  %cst_0 = arith.constant 1.000000e+00 : f32
  %c0 = arith.constant 0 : index
  %0 = vector.create_mask %c0, %c0 : vector<1x1xi1>
  %1 = vector.mask %0 { vector.transfer_read %arg0[%c0, %c0], %cst_0 {in_bounds = [true, true, true], permutation_map = #map} : memref<1x1xf32>, vector<1x1x1xf32> } : vector<1x1xi1> -> vector<1x1x1xf32>
  %2 = vector.multi_reduction <add>, %1, %cst [2] : vector<1x1x1xf32> to vector<1x1xf32>
  %c0_1 = arith.constant 0 : index
  vector.transfer_write %2, %arg1[%c0_1, %c0_1] {in_bounds = [true, true]} : vector<1x1xf32>, memref<1x1xf32>
  return
}
