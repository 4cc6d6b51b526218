module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x2x2x1xi32>, %arg1: tensor<2x1x2xi32>) -> tensor<2x1x2xi32> {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [1, 2, 0] inner_dims_pos = [2] inner_tiles = [1] into %arg1 : tensor<1x2x2x1xi32> -> tensor<2x1x2xi32>
    return %unpack : tensor<2x1x2xi32>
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
