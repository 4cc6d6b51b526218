module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel() -> vector<1x1x1xi32> {
    %cst = arith.constant dense<9> : vector<1x1x1xi32>
    %cst_0 = arith.constant dense<5> : vector<1x1x1xi32>
    %0 = vector.transpose %cst, [0, 2, 1] : vector<1x1x1xi32> to vector<1x1x1xi32>
    %1 = arith.addi %cst_0, %0 : vector<1x1x1xi32>
    return %1 : vector<1x1x1xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.vector.sink_ops
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
