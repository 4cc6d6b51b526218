module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: index, %arg1: tensor<1x11xf32>, %arg2: tensor<?x14xf32>) -> (tensor<?x14xf32>, tensor<?x14xf32>) {
    %cst = arith.constant 2.000000e+00 : f32
    %padded = tensor.pad %arg1 low[2, 2] high[%arg0, 1] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x11xf32> to tensor<?x14xf32>
    %0 = linalg.copy {target0} ins(%padded : tensor<?x14xf32>) outs(%arg2 : tensor<?x14xf32>) -> tensor<?x14xf32>
    return %padded, %0 : tensor<?x14xf32>, tensor<?x14xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %transfomed, %loops:2 = transform.test.fuse_and_yield %0 [2, 3, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
