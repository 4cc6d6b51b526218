#map = affine_map<(d0) -> (-d0 + 3, 4)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1x1x3xf32>) -> tensor<1x1x1xf32> {
    %c1 = arith.constant 1 : index
    %cst = arith.constant 1.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %0 = scf.for %arg2 = %c0 to %c3 step %c1 iter_args(%arg3 = %arg0) -> (tensor<1x1x1xf32>) {
      %1 = affine.min #map(%arg2)
      %extracted_slice = tensor.extract_slice %arg1[0, 0, %arg2] [1, 1, %1] [1, 1, 1] : tensor<1x1x3xf32> to tensor<1x1x?xf32>
      %2 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%extracted_slice : tensor<1x1x?xf32>) outs(%arg3 : tensor<1x1x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %cst : f32
      } -> tensor<1x1x1xf32>
      scf.yield %2 : tensor<1x1x1xf32>
    } {target0}
    return %0 : tensor<1x1x1xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = cast %0 : !transform.any_op to !transform.op<"scf.for">
        %2 = transform.loop.pipeline %1 {iteration_interval = 2 : i64, read_latency = 1 : i64} : (!transform.op<"scf.for">) -> !transform.any_op
      }
      transform.yield 
    }
  }
}
