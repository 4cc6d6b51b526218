module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries}",
    "buffer-results-to-out-params",
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32, %arg1: tensor<1xf32>, %arg2: tensor<3xi32>) -> (tensor<3xi32>, tensor<3xi32>) {
    %c0 = arith.constant 0 : index
    %c12_i32 = arith.constant 12 : i32
    %from_elements = tensor.from_elements %c12_i32, %arg0, %arg0 : tensor<3xi32>
    %0:2 = call @outlined(%arg0, %arg2, %c0, %arg1, %from_elements) : (i32, tensor<3xi32>, index, tensor<1xf32>, tensor<3xi32>) -> (tensor<3xi32>, tensor<3xi32>)
    return %0#0, %0#1 : tensor<3xi32>, tensor<3xi32>
  }
  func.func private @outlined(%arg0: i32, %arg1: tensor<3xi32>, %arg2: index, %arg3: tensor<1xf32>, %arg4: tensor<3xi32>) -> (tensor<3xi32>, tensor<3xi32>) {
    return %arg4, %arg4 : tensor<3xi32>, tensor<3xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        transform.memref.erase_dead_alloc_and_stores %arg1 : (!transform.any_op) -> ()
      }
      transform.yield 
    }
  }
}
