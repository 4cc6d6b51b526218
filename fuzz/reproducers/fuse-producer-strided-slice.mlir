module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1, 2>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x3xf32>, %arg1: tensor<1x3xf32>, %arg2: tensor<1x2xf32>) -> tensor<1x2xf32> {
    %c0 = arith.constant 0 : index
    %0 = linalg.copy {target1} ins(%arg0 : tensor<1x3xf32>) outs(%arg1 : tensor<1x3xf32>) -> tensor<1x3xf32>
    %extracted_slice = tensor.extract_slice %0[%c0, 0] [1, 2] [1, 2] : tensor<1x3xf32> to tensor<1x2xf32>
    %1 = linalg.copy ins(%extracted_slice : tensor<1x2xf32>) outs(%arg2 : tensor<1x2xf32>) -> tensor<1x2xf32>
    return %1 : tensor<1x2xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
        %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %0 into %arg1 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield
    }
  }
}
