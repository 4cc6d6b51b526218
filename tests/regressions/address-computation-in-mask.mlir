// RUN: mlir-opt %s -transform-interpreter | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.mask' op expects only one operation to mask

// apply_patterns.memref.extract_address_computations: a subview is put inside
// vector.mask.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: memref<1x1xf32>) {
  %cst = arith.constant dense<1.000000e+00> : vector<1x1xf32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = vector.create_mask %c0, %c0 : vector<1x1xi1>
  vector.mask %0 { vector.transfer_write %cst, %arg0[%c1, %c0] : vector<1x1xf32>, memref<1x1xf32> } : vector<1x1xi1>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.memref.extract_address_computations
    } : !transform.any_op
    transform.yield
  }
}
