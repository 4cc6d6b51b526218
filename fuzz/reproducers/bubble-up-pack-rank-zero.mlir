module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(linalg-fold-unit-extent-dims)",
    "func.func(test-linalg-data-layout-propagation)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
    %0 = linalg.copy {target0} ins(%arg0 : tensor<2xi32>) outs(%arg1 : tensor<2xi32>) -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %transformed, %loops = transform.structured.fuse %0 tile_sizes [1] {apply_cleanup} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        %1 = transform.structured.pack %transformed packed_sizes = [4] : (!transform.any_op) -> !transform.any_op
      }
      transform.yield 
    }
  }
}
