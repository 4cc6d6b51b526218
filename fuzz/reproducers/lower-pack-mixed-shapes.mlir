module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<?x1x1xi32>, %arg1: tensor<2x?x1x2x1xi32>) -> tensor<2x?x1x2x1xi32> {
    %pack = linalg.pack %arg0 inner_dims_pos = [0, 2] inner_tiles = [2, 1] into %arg1 {target0} : tensor<?x1x1xi32> -> tensor<2x?x1x2x1xi32>
    return %pack : tensor<2x?x1x2x1xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = cast %0 : !transform.any_op to !transform.op<"linalg.pack">
        %pad_op, %expand_shape_op, %transpose_op = transform.structured.lower_pack %1 : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
      }
      transform.yield 
    }
  }
}
