module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x2xi32>) -> vector<3x3xi32> {
    %c0 = arith.constant 0 : index
    %c2_i32 = arith.constant 2 : i32
    %0 = vector.transfer_read %arg0[%c0, %c0], %c2_i32 : memref<2x2xi32>, vector<3x3xi32>
    return %0 : vector<3x3xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
