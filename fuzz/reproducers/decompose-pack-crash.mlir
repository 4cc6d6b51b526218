module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<3x1xi32>, %arg1: tensor<1x?x3xi32>) -> tensor<1x?x3xi32> {
    %pack = linalg.pack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [3] into %arg1 {target0} : tensor<3x1xi32> -> tensor<1x?x3xi32>
    return %pack : tensor<1x?x3xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.linalg.decompose_pack_unpack
        } : !transform.any_op
      }
      transform.yield
    }
  }
}
