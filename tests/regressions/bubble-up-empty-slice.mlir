// RUN: mlir-opt %s -transform-interpreter -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// transform.apply_patterns gives code that crashes: 'tensor.extract_slice' at
// an offset is poison. The WRONG lines are the code that comes out now.
// WRONG: func.func @kernel(%arg0: tensor<2xf32>) -> tensor<2x1xf32> {
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %expanded = tensor.expand_shape %arg0 {{\[\[}}0, 1]] output_shape [2, 1] : tensor<2xf32> into tensor<2x1xf32>
// WRONG-NEXT: %0 = scf.forall (%arg1) in (3) shared_outs(%arg2 = %expanded) -> (tensor<2x1xf32>) {
// WRONG-NEXT: %1 = affine.linearize_index disjoint [%arg1, %c0] by (2, 1) : index
// WRONG-NEXT: %extracted_slice = tensor.extract_slice %arg0[%1] [%c0] [1] : tensor<2xf32> to tensor<?xf32>
// WRONG-NEXT: %expanded_0 = tensor.expand_shape %extracted_slice {{\[\[}}0, 1]] output_shape [%c0, 1] : tensor<?xf32> into tensor<?x1xf32>
// WRONG-NEXT: scf.forall.in_parallel {
// WRONG-NEXT: tensor.parallel_insert_slice %expanded_0 into %arg2[%c0, 0] [%c0, 1] [1, 1] : tensor<?x1xf32> into tensor<2x1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: return %0 : tensor<2x1xf32>
// WRONG-NEXT: }
#map = affine_map<(d0) -> (-d0 + 2, 1)>
func.func @kernel(%arg0: tensor<2xf32>) -> tensor<2x1xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %expanded = tensor.expand_shape %arg0 [[0, 1]] output_shape [2, 1] : tensor<2xf32> into tensor<2x1xf32>
  %0 = scf.forall (%arg1) in (3) shared_outs(%arg2 = %expanded) -> (tensor<2x1xf32>) {
    %1 = affine.min #map(%c2)
    %extracted_slice = tensor.extract_slice %expanded[%arg1, 0] [%1, 1] [1, 1] : tensor<2x1xf32> to tensor<?x1xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %extracted_slice into %arg2[%c0, 0] [%c0, 1] [1, 1] : tensor<?x1xf32> into tensor<2x1xf32>
    }
  }
  return %0 : tensor<2x1xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.bubble_up_extract_slice
    } : !transform.any_op
    transform.yield
  }
}
