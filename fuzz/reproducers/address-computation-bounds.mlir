module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "one-shot-bufferize{bufferize-function-boundaries}",
    "func.func(convert-vector-to-scf)",
    @script1],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() -> tensor<2x2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = tensor.empty() : tensor<2x2xi32>
    %1 = linalg.fill {target0} ins(%c1_i32 : i32) outs(%0 : tensor<2x2xi32>) -> tensor<2x2xi32>
    return %1 : tensor<2x2xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1, 0] interchange = [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        transform.structured.vectorize %tiled_linalg_op vector_sizes [4, 8] : !transform.any_op
        apply_patterns to %arg1 {
          transform.apply_patterns.vector.lower_masked_transfers
        } : !transform.any_op
      }
      transform.yield 
    }
  }
  module @script1 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.memref.extract_address_computations
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
