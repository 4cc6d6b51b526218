#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x1x1xf32>, %arg1: tensor<2x1xf32>) -> tensor<2x1x1xf32> {
    %c0 = arith.constant 0 : index
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%arg0 : tensor<2x1x1xf32>) attrs =  {target0} {
    ^bb0(%out: f32):
      %1 = linalg.index 1 : index
      %extracted = tensor.extract %arg1[%c0, %1] : tensor<2x1xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x1x1xf32>
    return %0 : tensor<2x1x1xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        transform.structured.vectorize %0 {vectorize_nd_extract} : !transform.any_op
      }
      transform.yield 
    }
  }
}
