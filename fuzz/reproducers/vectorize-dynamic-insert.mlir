module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x?xf32>, %arg1: tensor<1x1x?xf32>) -> tensor<1x1x?xf32> {
    %c1 = arith.constant 1 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = linalg.fill ins(%cst : f32) outs(%arg1 : tensor<1x1x?xf32>) -> tensor<1x1x?xf32>
    %inserted_slice = tensor.insert_slice %arg0 into %0[0, 0, 0] [1, 1, %c1] [1, 1, 1] : tensor<1x?xf32> into tensor<1x1x?xf32>
    return %inserted_slice : tensor<1x1x?xf32>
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
