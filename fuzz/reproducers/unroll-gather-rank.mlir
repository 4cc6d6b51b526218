#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(test-vector-transfer-unrolling-patterns)"],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 2, 2, 2>, values = array<i64: 1>},
    {argument = 1, shape = array<i64: 2, 2>, values = array<i64: 1>},
    {argument = 2, shape = array<i64: 2>, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<?x?x?xbf16>, %arg1: tensor<?x?xbf16>, %arg2: tensor<?xbf16>, %arg3: tensor<?x?xbf16>) -> tensor<?x?xbf16> {
    %c0 = arith.constant 0 : index
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg0 : tensor<?x?x?xbf16>) outs(%arg3, %arg1 : tensor<?x?xbf16>, tensor<?x?xbf16>) attrs =  {target0} {
    ^bb0(%in: bf16, %out: bf16, %out_0: bf16):
      %extracted = tensor.extract %arg2[%c0] : tensor<?xbf16>
      %1 = arith.addf %out, %extracted : bf16
      %2 = arith.addf %out_0, %in : bf16
      linalg.yield %1, %2 : bf16, bf16
    } -> (tensor<?x?xbf16>, tensor<?x?xbf16>)
    return %0#1 : tensor<?x?xbf16>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %transformed, %loops = transform.structured.fuse %0 tile_sizes [1, 0, 0] {use_forall} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        transform.structured.vectorize %transformed vector_sizes [1, 4, 4] {vectorize_nd_extract} : !transform.any_op
        apply_patterns to %arg1 {
          transform.apply_patterns.vector.lower_masked_transfers
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
