module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 256, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x4xi32>) {
    %cst = arith.constant dense<1> : vector<[4]xi32>
    %c0 = arith.constant 0 : index
    vector.transfer_write %cst, %arg0[%c0, %c0] : vector<[4]xi32>, memref<1x4xi32>
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
