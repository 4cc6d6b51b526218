#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x2x1xi32>, %arg1: tensor<2x1x1xi32>) -> tensor<1x2x1xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %0:2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} outs(%arg1, %arg0 : tensor<2x1x1xi32>, tensor<1x2x1xi32>) attrs =  {target1} {
    ^bb0(%out: i32, %out_0: i32):
      linalg.yield %c1_i32, %c1_i32 : i32, i32
    } -> (tensor<2x1x1xi32>, tensor<1x2x1xi32>)
    %1 = scf.forall (%arg2, %arg3) = (0, 0) to (1, 1) step (4, 1) shared_outs(%arg4 = %0#1) -> (tensor<1x2x1xi32>) {
      %extracted_slice = tensor.extract_slice %arg4[%c0, %c0, 0] [%c1, 1, 1] [1, 1, 1] : tensor<1x2x1xi32> to tensor<?x1x1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %extracted_slice into %arg4[%c0, %c0, 0] [%c1, 1, 1] [1, 1, 1] : tensor<?x1x1xi32> into tensor<1x2x1xi32>
      }
    } {target0}
    return %1 : tensor<1x2x1xi32>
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
