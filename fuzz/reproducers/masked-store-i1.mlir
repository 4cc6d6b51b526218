module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"]
} {
  func.func @kernel(%arg0: tensor<1x1xi1>) -> tensor<1x1xi1> {
    %true = arith.constant true
    %0 = linalg.fill {target0} ins(%true : i1) outs(%arg0 : tensor<1x1xi1>) -> tensor<1x1xi1>
    return %0 : tensor<1x1xi1>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [1, [1]] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
        transform.structured.vectorize %tiled_linalg_op vector_sizes [1, [16]] : !transform.any_op
      }
      transform.yield
    }
  }
}
