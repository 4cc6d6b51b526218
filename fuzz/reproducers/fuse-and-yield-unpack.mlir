module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x4xi32>, %arg1: tensor<5xi32>, %arg2: tensor<5xi32>) -> (tensor<5xi32>, tensor<5xi32>) {
    %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %arg1 : tensor<2x4xi32> -> tensor<5xi32>
    %0 = linalg.copy {target0} ins(%unpack : tensor<5xi32>) outs(%arg2 : tensor<5xi32>) -> tensor<5xi32>
    return %unpack, %0 : tensor<5xi32>, tensor<5xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %transfomed, %loops = transform.test.fuse_and_yield %0 [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
