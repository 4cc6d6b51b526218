#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0) -> (d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "canonicalize"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: -1>},
    {argument = 2, values = array<i64: 1>},
    {argument = 3, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x1xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi32>, %arg3: tensor<1xi32>) -> tensor<1xi32> {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<2x1xi32>) outs(%arg2 : tensor<1xi32>) attrs =  {target1} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %c1_i32 : i32
    } -> tensor<1xi32>
    %1 = scf.forall (%arg4) in (1) shared_outs(%arg5 = %0) -> (tensor<1xi32>) {
      %extracted_slice = tensor.extract_slice %0[%c0] [1] [1] : tensor<1xi32> to tensor<1xi32>
      %3 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<1xi32>) outs(%arg3 : tensor<1xi32>) {
      ^bb0(%in: i32, %out: i32):
        %4 = arith.addi %out, %c1_i32 : i32
        linalg.yield %4 : i32
      } -> tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %3 into %arg5[%c0] [1] [1] : tensor<1xi32> into tensor<1xi32>
      }
    } {target0}
    %2:2 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel"]} ins(%1 : tensor<1xi32>) outs(%0, %arg1 : tensor<1xi32>, tensor<1xi32>) {
    ^bb0(%in: i32, %out: i32, %out_0: i32):
      linalg.yield %c1_i32, %in : i32, i32
    } -> (tensor<1xi32>, tensor<1xi32>)
    return %2#1 : tensor<1xi32>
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
