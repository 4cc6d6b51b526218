module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries}",
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>) -> (tensor<1x1xi32>, tensor<1x1xi32>) {
    %c1_i32 = arith.constant 1 : i32
    %0 = tensor.empty() : tensor<1x1xi32>
    %1 = linalg.fill {target0} ins(%c1_i32 : i32) outs(%0 : tensor<1x1xi32>) -> tensor<1x1xi32>
    %inserted_slice = tensor.insert_slice %arg0 into %1[0, 0] [1, 1] [1, 1] : tensor<1x1xi32> into tensor<1x1xi32>
    %2 = linalg.copy ins(%inserted_slice : tensor<1x1xi32>) outs(%arg1 : tensor<1x1xi32>) -> tensor<1x1xi32>
    return %inserted_slice, %2 : tensor<1x1xi32>, tensor<1x1xi32>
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
