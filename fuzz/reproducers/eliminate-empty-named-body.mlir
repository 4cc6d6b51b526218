module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(linalg-morph-ops{named-to-category})"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2x1xf32>) -> tensor<2x2x1xf32> {
    %cst = arith.constant 1.000000e+00 : f32
    %0 = tensor.empty() : tensor<2x2x1xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<2x2x1xf32>) -> tensor<2x2x1xf32>
    %2 = linalg.add ins(%arg0, %1 : tensor<2x2x1xf32>, tensor<2x2x1xf32>) outs(%arg0 : tensor<2x2x1xf32>) -> tensor<2x2x1xf32>
    return %2 : tensor<2x2x1xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        transform.structured.eliminate_empty_tensors %arg1 : !transform.any_op
      }
      transform.yield 
    }
  }
}
