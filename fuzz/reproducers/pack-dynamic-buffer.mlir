module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 2, 2, 2>, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<?x2x2xf32>) {
    %cst = arith.constant 1.000000e+00 : f32
    linalg.fill {target0} ins(%cst : f32) outs(%arg0 : memref<?x2x2xf32>)
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.pack %0 packed_sizes = [2, 0, 2] : (!transform.any_op) -> !transform.any_op
      }
      transform.yield 
    }
  }
}
