module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(test-vector-contraction-prepare-for-mmt-lowering)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2xi32>) -> tensor<2x2xi32> {
    %0 = linalg.matmul {target0} ins(%arg0, %arg0 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg0 : tensor<2x2xi32>) -> tensor<2x2xi32>
    return %0 : tensor<2x2xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        transform.structured.vectorize %0 vector_sizes [4, 4, 8] {create_named_contraction} : !transform.any_op
      }
      transform.yield 
    }
  }
}
