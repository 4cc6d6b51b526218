module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "one-shot-bufferize{bufferize-function-boundaries}",
    "canonicalize"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x1xi32>) -> tensor<2x1xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.fill {target0} ins(%c1_i32 : i32) outs(%arg0 : tensor<2x1xi32>) -> tensor<2x1xi32>
    return %0 : tensor<2x1xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        %1 = transform.structured.split %tiled_linalg_op after 1  {dimension = 1 : i64} : !transform.any_op
        transform.structured.vectorize %1 vector_sizes [3, 8] {create_named_contraction} : !transform.any_op
      }
      transform.yield 
    }
  }
}
