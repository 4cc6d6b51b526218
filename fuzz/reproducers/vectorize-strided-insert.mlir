module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x2x2xf32>, %arg1: tensor<1x2x3xf32>) -> tensor<1x2x3xf32> {
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[0, 0, 0] [1, 2, 2] [1, 1, 2] : tensor<1x2x2xf32> into tensor<1x2x3xf32>
    return %inserted_slice : tensor<1x2x3xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["func.func"]} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
      }
      transform.yield 
    }
  }
}
