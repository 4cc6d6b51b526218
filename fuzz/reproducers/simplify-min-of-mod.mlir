#map = affine_map<(d0, d1)[s0] -> ((s0 mod 4) * 18, s0 - 8, 0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %0 = affine.min #map(%c0, %c0)[%arg0]
    return %0 : index
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["affine.min"]} in %arg1 : (!transform.any_op) -> !transform.any_op
        transform.affine.simplify_min_max_affine_ops %0 : !transform.any_op
      }
      transform.yield 
    }
  }
}
