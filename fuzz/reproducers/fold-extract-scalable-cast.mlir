module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<f64: -1.0, -5.0, -1.0, -1.0, -1.0, -2.0, -2.0, -3.0, 3.0, -1.00146484375, 2.0, -1.0, 0x7FF0000000000000, 3.0, -4.0, 1.0, -5.0, -1.0, -3.0, 2.0, 3.0, 1.0, -5.0, -1.0, -5.0, -2.0, 2.0, -4.0, 1.0, -2.0, -2.0, 1.0>}],
  tilefuzz.lengths = [
    {svl = 256, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x2x9xf32>) -> vector<2xf32> {
    %cst = arith.constant dense<1.000000e+00> : vector<2xf32>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant 1.000000e+00 : f32
    %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %cst_0 : memref<2x2x9xf32>, vector<2x2x[4]xf32>
    %1 = vector.multi_reduction <minimumf>, %0, %cst [0, 2] : vector<2x2x[4]xf32> to vector<2xf32>
    return %1 : vector<2xf32>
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
