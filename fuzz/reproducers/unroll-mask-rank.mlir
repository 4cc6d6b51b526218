module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "func.func(test-vector-unrolling-patterns)"],
  tilefuzz.inputs = [
    {argument = 0, shape = array<i64: 2, 2, 2>, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x?x?xi16>) {
    %c1_i16 = arith.constant 1 : i16
    linalg.fill {target1} ins(%c1_i16 : i16) outs(%arg0 : memref<2x?x?xi16>)
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
        transform.structured.vectorize %0 vector_sizes [2, 8, 8] : !transform.any_op
      }
      transform.yield 
    }
  }
}
