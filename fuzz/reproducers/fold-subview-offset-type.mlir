module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(fold-memref-alias-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1xf32>, %arg1: memref<1xf32>) {
    %subview = memref.subview %arg0[0] [1] [1] : memref<1xf32> to memref<1xf32, strided<[1]>>
    linalg.copy {target0} ins(%subview : memref<1xf32, strided<[1]>>) outs(%arg1 : memref<1xf32>)
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1] interchange = [0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        transform.loop.unroll %loops {factor = 2 : i64} : !transform.any_op
      }
      transform.yield
    }
  }
}
