#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(test-vector-transfer-unrolling-patterns)"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x1xi32>, %arg1: tensor<1x2x1xi32>) -> tensor<1x2x1xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x1xi32>) outs(%arg1 : tensor<1x2x1xi32>) attrs =  {handle_7146a7ef_0, target0} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<1x2x1xi32>
    return %0 : tensor<1x2x1xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {handle_7146a7ef_0} in %arg0 : (!transform.any_op) -> !transform.any_op
        transform.structured.vectorize %0 vector_sizes [2, 8, 4] : !transform.any_op
      }
      transform.yield 
    }
  }
}
