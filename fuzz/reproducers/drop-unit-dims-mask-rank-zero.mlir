module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: vector<1xi32>, %arg1: memref<1xi32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = vector.create_mask %c1 : vector<1xi1>
    vector.transfer_write %arg0, %arg1[%c0], %0 : vector<1xi32>, memref<1xi32>
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.vector.rank_reducing_subview_patterns
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
