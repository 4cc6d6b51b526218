module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(fold-memref-alias-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 0>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x1x1xi32>, %arg1: index, %arg2: memref<1x1xi32>) {
    %subview = memref.subview %arg0[0, 0, %arg1] [1, 1, 1] [1, 1, 1] : memref<1x1x1xi32> to memref<1x1xi32, strided<[1, 1], offset: ?>>
    linalg.copy {target1} ins(%subview : memref<1x1xi32, strided<[1, 1], offset: ?>>) outs(%arg2 : memref<1x1xi32>)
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
