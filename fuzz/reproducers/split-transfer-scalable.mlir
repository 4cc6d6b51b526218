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
  func.func @kernel(%arg0: memref<2x1xf32>, %arg1: memref<2x1xf32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    %0 = vector.transfer_read %arg0[%c0, %c0], %cst : memref<2x1xf32>, vector<2x[8]xf32>
    vector.transfer_write %0, %arg1[%c0, %c0] : vector<2x[8]xf32>, memref<2x1xf32>
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.vector.split_transfer_full_partial
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
