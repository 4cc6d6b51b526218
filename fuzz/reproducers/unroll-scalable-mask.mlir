module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(convert-vector-to-scf{full-unroll})"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x1xi32>) {
    %c-3_i32 = arith.constant -3 : i32
    linalg.fill {target1} ins(%c-3_i32 : i32) outs(%arg0 : memref<2x1xi32>)
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [1, [1]] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
        transform.structured.vectorize %tiled_linalg_op vector_sizes [1, [4]] : !transform.any_op
      }
      transform.yield 
    }
  }
}
