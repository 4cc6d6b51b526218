// RUN: mlir-opt %s -canonicalize | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.mask' op expects only one operation to mask

// canonicalize: a tensor.cast is put inside vector.mask.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: tensor<1x1x1xi32>) -> tensor<1x?x?xi32> {
  %c0 = arith.constant 0 : index
  %extracted_slice = tensor.extract_slice %arg0[%c0, %c0, %c0] [1, %c0, %c0] [1, 1, 1] : tensor<1x1x1xi32> to tensor<1x?x?xi32>
  %0 = vector.create_mask %c0, %c0, %c0 : vector<2x2x[4]xi1>
  %c0_0 = arith.constant 0 : index
  %cst = arith.constant dense<1> : vector<2x2x[4]xi32>
  %1 = vector.mask %0 { vector.transfer_write %cst, %extracted_slice[%c0_0, %c0_0, %c0_0] {in_bounds = [true, true, true]} : vector<2x2x[4]xi32>, tensor<1x?x?xi32> } : vector<2x2x[4]xi1> -> tensor<1x?x?xi32>
  return %1 : tensor<1x?x?xi32>
}
