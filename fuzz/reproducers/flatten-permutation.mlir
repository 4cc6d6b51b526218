#map = affine_map<(d0, d1, d2) -> (d1, d0, d2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x1x1xi32>) -> tensor<1x1x1xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%arg0 : tensor<1x1x1xi32>) attrs =  {target0} {
    ^bb0(%out: i32):
      linalg.yield %c1_i32 : i32
    } -> tensor<1x1x1xi32>
    return %0 : tensor<1x1x1xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
      }
      transform.yield
    }
  }
}
