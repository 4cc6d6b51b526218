module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -5, 2>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<1x1x5x5xi32>, %arg1: tensor<21xi32>, %arg2: tensor<5x5xi32>) -> tensor<21xi32> {
    %c0 = arith.constant 0 : index
    %unpack = linalg.unpack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [1, 0] inner_tiles = [5, 5] into %arg2 : tensor<1x1x5x5xi32> -> tensor<5x5xi32>
    %extracted_slice = tensor.extract_slice %unpack[0, %c0] [5, 5] [1, 1] : tensor<5x5xi32> to tensor<5x5xi32>
    %unpack_0 = linalg.unpack %extracted_slice inner_dims_pos = [0] inner_tiles = [5] into %arg1 {target0} : tensor<5x5xi32> -> tensor<21xi32>
    return %unpack_0 : tensor<21xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %transformed, %loops = transform.structured.fuse %0 tile_sizes [17] {apply_cleanup} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
