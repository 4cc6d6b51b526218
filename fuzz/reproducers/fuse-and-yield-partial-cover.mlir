#map = affine_map<(d0, d1) -> (d0 * 3, 0, 6)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x2xi32>) -> (tensor<2x1x7xi32>, tensor<1x2xi32>) {
    %c1_i32 = arith.constant 1 : i32
    %0 = tensor.empty() : tensor<2x1x7xi32>
    %1 = linalg.fill ins(%c1_i32 : i32) outs(%0 : tensor<2x1x7xi32>) -> tensor<2x1x7xi32>
    %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%1 : tensor<2x1x7xi32>) outs(%arg0 : tensor<1x2xi32>) attrs =  {target0} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %c1_i32 : i32
    } -> tensor<1x2xi32>
    return %1, %2 : tensor<2x1x7xi32>, tensor<1x2xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %transfomed, %loops:2 = transform.test.fuse_and_yield %0 [1, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
