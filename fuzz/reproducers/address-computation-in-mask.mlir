module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x1xf32>) {
    %cst = arith.constant dense<1.000000e+00> : vector<1x1xf32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.create_mask %c0, %c0 : vector<1x1xi1>
    vector.mask %0 { vector.transfer_write %cst, %arg0[%c1, %c0] : vector<1x1xf32>, memref<1x1xf32> } : vector<1x1xi1>
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        apply_patterns to %arg1 {
          transform.apply_patterns.memref.extract_address_computations
        } : !transform.any_op
      }
      transform.yield
    }
  }
}
