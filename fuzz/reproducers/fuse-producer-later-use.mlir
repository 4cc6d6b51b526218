#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 5>},
    {argument = 1, values = array<i64: 5>},
    {argument = 2, values = array<i64: 5>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2xf32>, %arg1: tensor<1x2xf32>, %arg2: tensor<1xf32>) -> (tensor<1x2xf32>, tensor<2xf32>) {
    %cst = arith.constant 1.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%arg1 : tensor<1x2xf32>) attrs =  {target1} {
    ^bb0(%out: f32):
      linalg.yield %cst : f32
    } -> tensor<1x2xf32>
    %1 = scf.forall (%arg3) in (1) shared_outs(%arg4 = %arg0) -> (tensor<2xf32>) {
      %extracted_slice = tensor.extract_slice %0[0, %c0] [1, 1] [1, 1] : tensor<1x2xf32> to tensor<1x1xf32>
      %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel"]} ins(%extracted_slice : tensor<1x1xf32>) outs(%arg2 : tensor<1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %out : f32
      } -> tensor<1xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %2 into %arg4[%arg3] [1] [1] : tensor<1xf32> into tensor<2xf32>
      }
    } {target0}
    return %0, %1 : tensor<1x2xf32>, tensor<2xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
        %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %0 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield
    }
  }
}
