module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    @script1],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x1x1xi32>, %arg1: memref<1x1xi32>) {
    %expand_shape = memref.expand_shape %arg1 [[0, 1], [2]] output_shape [1, 1, 1] : memref<1x1xi32> into memref<1x1x1xi32>
    linalg.copy {target0} ins(%expand_shape : memref<1x1x1xi32>) outs(%arg0 : memref<1x1x1xi32>)
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops:3 = transform.structured.tile_using_for %0 tile_sizes [1, 1, 1] interchange = [1, 2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
        %tiled_linalg_op_0, %loops_1:2 = transform.structured.tile_using_for %tiled_linalg_op tile_sizes [1, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
        transform.structured.vectorize %tiled_linalg_op_0 vector_sizes [1, 2, 2] : !transform.any_op
      }
      transform.yield 
    }
  }
  module @script1 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.memref.fold_memref_alias_ops
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
