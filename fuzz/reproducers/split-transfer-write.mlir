module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xf32>) {
    %cst = arith.constant dense<1.000000e+00> : vector<2xf32>
    %c1 = arith.constant 1 : index
    vector.transfer_write %cst, %arg0[%c1] : vector<2xf32>, memref<2xf32>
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
