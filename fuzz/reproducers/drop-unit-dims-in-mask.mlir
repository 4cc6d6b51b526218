module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map}",
    @script1],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x1x1xi32>, %arg1: tensor<1x1x1x2x2xi32>) -> (tensor<1x1x1x2x2xi32>, tensor<1x1x1xi32>) {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.fill {target1} ins(%c1_i32 : i32) outs(%arg0 : tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
    return %arg1, %0 : tensor<1x1x1x2x2xi32>, tensor<1x1x1xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
        transform.structured.vectorize %0 vector_sizes [2, 1, 1] : !transform.any_op
      }
      transform.yield 
    }
  }
  module @script1 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
