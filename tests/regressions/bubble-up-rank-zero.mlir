// RUN: mlir-opt %s -transform-interpreter=entry-point=step1 -transform-interpreter=entry-point=step2 \
// RUN:   -linalg-fold-unit-extent-dims -transform-interpreter=entry-point=step3 \
// RUN:   -one-shot-bufferize='bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops' \
// RUN:   | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-opt: 'memref.expand_shape' op rank 0 memrefs can only be extended/collapsed with/from ones

// apply_patterns.tensor.bubble_up_extract_slice: a tensor of rank 0 is expanded
// to a dynamic size, which bufferizes to invalid IR.
// CHECK-LABEL: func @kernel(
func.func @kernel(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
  %0 = linalg.copy ins(%arg1 : tensor<1xi32>) outs(%arg0 : tensor<1xi32>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.copy"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match interface{LinalgOp} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.bubble_up_extract_slice
    } : !transform.any_op
    transform.yield
  }
}
