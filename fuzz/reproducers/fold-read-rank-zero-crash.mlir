module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries copy-before-write}",
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>, %arg2: tensor<i32>) -> tensor<1xi32> {
    %c0 = arith.constant 0 : index
    %inserted_slice = tensor.insert_slice %arg2 into %arg1[%c0] [1] [1] : tensor<i32> into tensor<1xi32>
    %inserted_slice_0 = tensor.insert_slice %inserted_slice into %arg0[%c0] [1] [1] : tensor<1xi32> into tensor<1xi32>
    return %inserted_slice_0 : tensor<1xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["func.func"]} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.vectorize_children_and_apply_patterns %0 {disable_transfer_permutation_map_lowering_patterns} : (!transform.any_op) -> !transform.any_op
      }
      transform.yield
    }
  }
}
