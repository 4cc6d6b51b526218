#map = affine_map<(d0, d1) -> (d0, d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    @script1,
    "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=infer-layout-map copy-before-write}",
    @script2],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 6>, values = array<f64: 1.0, 5.0, -4.0, -2.0, -0.0, 0.25>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.effort = "quick",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"]
} {
  func.func @kernel(%arg0: tensor<?xf16>) -> (tensor<?x?xf16>, tensor<?x?xf16>) {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?xf16>
    %0 = tensor.empty(%dim, %dim) : tensor<?x?xf16>
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<?xf16>) outs(%0 : tensor<?x?xf16>) dimensions = [0] 
    %1 = tensor.empty(%dim, %dim) : tensor<?x?xi1>
    %2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%broadcasted, %broadcasted : tensor<?x?xf16>, tensor<?x?xf16>) outs(%1 : tensor<?x?xi1>) {
    ^bb0(%in: f16, %in_0: f16, %out: i1):
      %9 = arith.cmpf olt, %in, %in_0 : f16
      linalg.yield %9 : i1
    } -> tensor<?x?xi1>
    %3 = tensor.empty(%dim, %dim) : tensor<?x?xf16>
    %4 = linalg.select ins(%2, %broadcasted, %broadcasted : tensor<?x?xi1>, tensor<?x?xf16>, tensor<?x?xf16>) outs(%3 : tensor<?x?xf16>) -> tensor<?x?xf16>
    %5 = tensor.empty(%dim, %dim) : tensor<?x?xi1>
    %6 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%4, %broadcasted : tensor<?x?xf16>, tensor<?x?xf16>) outs(%5 : tensor<?x?xi1>) attrs =  {target0} {
    ^bb0(%in: f16, %in_0: f16, %out: i1):
      %9 = arith.cmpf olt, %in, %in_0 : f16
      linalg.yield %9 : i1
    } -> tensor<?x?xi1>
    %7 = tensor.empty(%dim, %dim) : tensor<?x?xf16>
    %8 = linalg.select ins(%6, %4, %broadcasted : tensor<?x?xi1>, tensor<?x?xf16>, tensor<?x?xf16>) outs(%7 : tensor<?x?xf16>) -> tensor<?x?xf16>
    return %4, %8 : tensor<?x?xf16>, tensor<?x?xf16>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [2, 2] interchange = [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
        %1 = transform.structured.scalarize %tiled_linalg_op : (!transform.any_op) -> !transform.any_op
      }
      transform.yield 
    }
  }
  module @script1 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["func.func"]} in %arg1 : (!transform.any_op) -> !transform.any_op
        apply_patterns to %0 {
          transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
        } : !transform.any_op
      }
      transform.yield 
    }
  }
  module @script2 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["func.func"]} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.vectorize_children_and_apply_patterns %0 {fold_type_extensions_into_contract} : (!transform.any_op) -> !transform.any_op
      }
      transform.yield 
    }
  }
}
