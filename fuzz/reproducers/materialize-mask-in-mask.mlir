module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x1xf32>) {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<2.000000e+00> : vector<[2]xf32>
    %c0 = arith.constant 0 : index
    %0 = vector.create_mask %c1 : vector<[2]xi1>
    vector.mask %0 { vector.transfer_write %cst, %arg0[%c0, %c0] : vector<[2]xf32>, memref<2x1xf32> } : vector<[2]xi1>
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.vector.materialize_masks
        } : !transform.any_op
      }
      transform.yield 
    }
  }
}
