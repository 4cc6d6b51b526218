module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "flatten-memref"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 2>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i32, %arg1: memref<2x2xi32>, %arg2: memref<2x2xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.create_mask %c1, %c1 : vector<2x[2]xi1>
    %1 = vector.transfer_read %arg1[%c0, %c0], %arg0, %0 : memref<2x2xi32>, vector<2x[2]xi32>
    vector.transfer_write %1, %arg2[%c0, %c0] : vector<2x[2]xi32>, memref<2x2xi32>
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.vector.transfer_to_scf full_unroll = true
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
