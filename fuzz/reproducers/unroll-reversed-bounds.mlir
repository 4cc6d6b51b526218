module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -300>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: index, %arg1: f32) -> f32 {
    %cst = arith.constant 1.000000e+00 : f32
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = scf.for %arg2 = %c1 to %arg0 step %c3 iter_args(%arg3 = %cst) -> (f32) {
      %1 = arith.addf %arg3, %arg1 : f32
      scf.yield %1 : f32
    } {target0}
    return %0 : f32
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        transform.loop.unroll %0 {factor = 2 : i64} : !transform.any_op
      }
      transform.yield 
    }
  }
}
