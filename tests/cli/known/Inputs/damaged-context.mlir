module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    @script1],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<9x9xf32>) -> tensor<12x9xf32> {
    %cst = arith.constant 2.000000e+00 : f32
    %padded = tensor.pad %arg0 low[1, 0] high[2, 0] {
    ^bb0(%arg1: index, %arg2: index):
      tensor.yield %cst : f32
    } {target0} : tensor<9x9xf32> to tensor<12x9xf32>
    return %padded : tensor<12x9xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [1, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
  module @script1 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["tensor.pad"]} in %arg1 : (!transform.any_op) -> !transform.any_op
        %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 : !transform.any_op
      }
      transform.yield 
    }
  }
}
