// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected linalg.fill

// vector.transfer_write canonicalization: a write is dropped because a later,
// masked one seems to overwrite it.
// CHECK-LABEL: func @kernel(
// CHECK: linalg.fill
func.func @kernel() -> tensor<1x1x1xi32> {
  %c1_i32 = arith.constant 1 : i32
  %cst = arith.constant dense<1> : vector<1x1x1xi32>
  %c0 = arith.constant 0 : index
  %0 = tensor.empty() : tensor<1x1x1xi32>
  %1 = linalg.fill ins(%c1_i32 : i32) outs(%0 : tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
  %2 = vector.create_mask %c0, %c0, %c0 : vector<1x1x1xi1>
  %3 = vector.mask %2 { vector.transfer_write %cst, %1[%c0, %c0, %c0] {in_bounds = [true, true, true]} : vector<1x1x1xi32>, tensor<1x1x1xi32> } : vector<1x1x1xi1> -> tensor<1x1x1xi32>
  return %3 : tensor<1x1x1xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 {fold_type_extensions_into_contract} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
