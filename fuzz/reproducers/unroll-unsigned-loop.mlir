module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32, %arg1: tensor<2xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c-7_i32 = arith.constant -7 : i32
    %c1_i32 = arith.constant 1 : i32
    %c11_i32 = arith.constant 11 : i32
    %0 = scf.for unsigned %arg2 = %c-7_i32 to %arg0 step %c1_i32 iter_args(%arg3 = %c11_i32) -> (i32)  : i32 {
      %extracted = tensor.extract %arg1[%c0] : tensor<2xi32>
      scf.yield %extracted : i32
    } {target0}
    return %0 : i32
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
