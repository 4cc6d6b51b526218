// RUN: mlir-opt %s -lower-vector-multi-reduction | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.extract' op inferred type(s) 'vector<[4]xi1>' are incompatible with return type(s) of operation 'vector<4xi1>'

// lower-vector-multi-reduction: a scalable dimension is lost from a masked
// reduction.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: memref<1x?xf32>) {
  %cst = arith.constant dense<1.000000e+00> : vector<1x[4]xf32>
  %cst_0 = arith.constant dense<1.000000e+00> : vector<1x1x[4]xf32>
  %c0 = arith.constant 0 : index
  %0 = vector.create_mask %c0, %c0, %c0 : vector<1x1x[4]xi1>
  %1 = vector.mask %0 { vector.multi_reduction <add>, %cst_0, %cst [1] : vector<1x1x[4]xf32> to vector<1x[4]xf32> } : vector<1x1x[4]xi1> -> vector<1x[4]xf32>
  vector.transfer_write %1, %arg0[%c0, %c0] {in_bounds = [true, true]} : vector<1x[4]xf32>, memref<1x?xf32>
  return
}
