module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    @script1,
    "func.func(fold-tensor-subset-ops)",
    "func.func(linalg-morph-ops{named-to-category})",
    "func.func(linalg-generalize-named-ops,test-linalg-elementwise-fusion-patterns{fuse-generic-ops})",
    "empty-tensor-to-alloc-tensor",
    "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=fully-dynamic-layout-map analysis-heuristic=top-down buffer-alignment=16}",
    "func.func(test-vector-to-vector-lowering)",
    "buffer-deallocation-pipeline"],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: -2.0, 8.0, -3.0, -3.0, -1.0, -7.0, -5.0, 0x7FF0000000000000, -9.0, 4.0, -7.0, -3.0, -3.0, 1.0, 8.0, 7.0, -9.0, 1.0, -7.0, 7.0, -9.0, -1.0, 8.0, -9.0, -9.0, 9.0, 8.0, 5.0, 5.0, -1.0, 8.0, 4.0, -4.0, -5.0, -9.0, -7.0, -1.0, 5.0, 2.0, -3.0, 1.0, 7.0, -1.0, 5.0, 6.0>},
    {argument = 1, values = array<f64: 1.0009765625>},
    {argument = 2, shape = array<i64: 2, 15>, values = array<f64: 4.0, 9.0, -7.0, -8.0, 1.0, 4.0, -2.0, 1.0, -2.0, -7.0, 0xFFF0000000000000, -9.0, -5.0, -7.0, 1.5, 9.0, 1.0, 3.0, 6.0, -8.0, -3.0, -8.0, 8.0, 5.0, -1.0, -7.0, 7.0, -6.0, 6.0, 1.0>}],
  tilefuzz.lengths = [
    {svl = 256, vl = 128},
    {svl = 128, vl = 2048}],
  tilefuzz.opt_level = 1
} {
  func.func @kernel(%arg0: tensor<5x9xf16>, %arg1: f16, %arg2: memref<2x?xf16>) -> tensor<4x8xf16> {
    %c-1 = arith.constant -1 : index
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[1, 1] [4, 8] [1, 1] : tensor<5x9xf16> to tensor<4x8xf16>
    %0 = arith.remui %c-1, %c8 : index
    %1 = vector.transfer_read %extracted_slice[%c1, %0], %arg1 : tensor<4x8xf16>, vector<2x[8]xf16>
    vector.transfer_write %1, %arg2[%c0, %c0] : vector<2x[8]xf16>, memref<2x?xf16>
    return %extracted_slice : tensor<4x8xf16>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["func.func"]} in %arg1 : (!transform.any_op) -> !transform.any_op
        apply_patterns to %0 {
          transform.apply_patterns.vector.split_transfer_full_partial
        } : !transform.any_op
      }
      transform.yield 
    }
  }
  module @script1 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["func.func"]} in %arg1 : (!transform.any_op) -> !transform.any_op
        transform.structured.eliminate_empty_tensors %0 : !transform.any_op
      }
      transform.yield 
    }
  }
}
