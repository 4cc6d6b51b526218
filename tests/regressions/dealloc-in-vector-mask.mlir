// RUN: mlir-opt %s -buffer-deallocation-pipeline | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.mask' op expects only one operation to mask

// ownership-based-buffer-deallocation: a constant is put inside vector.mask.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: memref<1xf32>, %arg1: vector<1xi1>) -> vector<1xf32> {
  %c0 = arith.constant 0 : index
  %cst = arith.constant 0.000000e+00 : f32
  %0 = vector.mask %arg1 { vector.transfer_read %arg0[%c0], %cst {in_bounds = [true]} : memref<1xf32>, vector<1xf32> } : vector<1xi1> -> vector<1xf32>
  return %0 : vector<1xf32>
}
