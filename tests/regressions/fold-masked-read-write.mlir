// RUN: mlir-opt %s -fold-tensor-subset-ops | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: found return %[[ARG0]] : tensor<1x1xi32>

// vector.transfer_write folder: a masked read and a write of it fold to the
// source tensor.
// CHECK-LABEL: func @kernel(
// CHECK-SAME: {{^}}%[[ARG0:[^:]+]]:
// CHECK-NOT: return %[[ARG0]] : tensor<1x1xi32>
func.func @kernel(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %c0 = arith.constant 0 : index
  %c11_i32 = arith.constant 11 : i32
  %0 = vector.create_mask %c0, %c0 : vector<1x1xi1>
  %1 = vector.transfer_read %arg0[%c0, %c0], %c11_i32, %0 {in_bounds = [true, true]} : tensor<1x1xi32>, vector<1x1xi32>
  %2 = vector.transfer_write %1, %arg1[%c0, %c0] {in_bounds = [true, true]} : vector<1x1xi32>, tensor<1x1xi32>
  return %2 : tensor<1x1xi32>
}
