module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 256, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<5x1xi32>, %arg1: tensor<5x1xi32>) -> tensor<5x1xi32> {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.addi %c1, %c4 : index
    %1 = vector.create_mask %0, %c1 : vector<[4]x[4]xi1>
    %2 = vector.create_mask %c1 : vector<[4]xi1>
    %3 = vector.transfer_read %arg0[%c0, %c0], %c0_i32, %2 {in_bounds = [true]} : tensor<5x1xi32>, vector<[4]xi32>
    %4 = vector.broadcast %3 : vector<[4]xi32> to vector<[4]x[4]xi32>
    %5 = vector.transfer_write %4, %arg1[%c0, %c0], %1 {in_bounds = [true, true]} : vector<[4]x[4]xi32>, tensor<5x1xi32>
    return %5 : tensor<5x1xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.vector.lower_broadcast
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
