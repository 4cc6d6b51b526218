module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x2x1x1xf32>, %arg1: tensor<2x2x1xf32>) -> tensor<2x1x1xf32> {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [0, 1, 2] inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<2x2x1x1xf32> -> tensor<2x2x1xf32>
    %extracted_slice = tensor.extract_slice %unpack[0, 0, 0] [2, 1, 1] [1, 1, 1] : tensor<2x2x1xf32> to tensor<2x1x1xf32>
    return %extracted_slice : tensor<2x1x1xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.tensor.fold_into_pack_and_unpack
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
