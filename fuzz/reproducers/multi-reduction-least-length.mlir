module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: -5, -8, -7, 5, 7, -9, -6, 8>}],
  tilefuzz.lengths = [
    {svl = 256, vl = 128}]
} {
  func.func @kernel(%arg0: vector<1xf32>, %arg1: memref<8xf32>) -> vector<1x1xf32> {
    %cst = arith.constant dense<1.000000e+00> : vector<1x[4]xf32>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant 1.000000e+00 : f32
    %0 = vector.transfer_read %arg1[%c0], %cst_0 : memref<8xf32>, vector<[4]xf32>
    %1 = vector.outerproduct %arg0, %0, %cst {kind = #vector.kind<add>} : vector<1xf32>, vector<[4]xf32>
    %2 = vector.multi_reduction <minnumf>, %1, %arg0 [1] : vector<1x[4]xf32> to vector<1xf32>
    %3 = vector.broadcast %2 : vector<1xf32> to vector<1x1xf32>
    return %3 : vector<1x1xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.vector.lower_multi_reduction
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
