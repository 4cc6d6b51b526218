module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    @script1,
    "func.func(promote-buffers-to-stack)",
    "empty-tensor-to-alloc-tensor",
    "one-shot-bufferize{bufferize-function-boundaries}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<4x4x2xi16>) -> tensor<4x4x2xi16> {
    %c1_i16 = arith.constant 1 : i16
    %0 = linalg.fill {target0} ins(%c1_i16 : i16) outs(%arg0 : tensor<4x4x2xi16>) -> tensor<4x4x2xi16>
    return %0 : tensor<4x4x2xi16>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %padded, %pad = transform.structured.pad_tiling_interface %0 to padding_sizes [4, 1, 2] pad_to_multiple_of {padding_values = [1 : i16, 1 : i16]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
  module @script1 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["tensor.pad"]} in %arg1 : (!transform.any_op) -> !transform.any_op
        %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 {memcpy_op = "linalg.copy"} : !transform.any_op
      }
      transform.yield 
    }
  }
}
