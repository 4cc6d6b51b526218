module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.effort = "quick"
} {
  func.func @kernel(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
    %cst = arith.constant dense<1.000000e+00> : vector<2xf32>
    %cst_0 = arith.constant 0.000000e+00 : f32
    %c1 = arith.constant 1 : index
    %cst_1 = arith.constant 1.100000e+01 : f32
    %c0 = arith.constant 0 : index
    %cst_2 = arith.constant -9.000000e+00 : f32
    %0 = vector.create_mask %c1 : vector<2xi1>
    %1 = vector.transfer_write %cst, %arg1[%c0], %0 {in_bounds = [true]} : vector<2xf32>, tensor<2xf32>
    %2 = vector.create_mask %c1 : vector<2xi1>
    %3 = vector.mask %2 { vector.transfer_read %1[%c1], %cst_1 : tensor<2xf32>, vector<2xf32> } : vector<2xi1> -> vector<2xf32>
    %4 = vector.extract %3[1] : f32 from vector<2xf32>
    %5 = vector.broadcast %4 : f32 to vector<2xf32>
    %6 = vector.multi_reduction <add>, %5, %cst_2 [0] : vector<2xf32> to f32
    %7 = vector.broadcast %6 : f32 to vector<2xf32>
    %8 = vector.transfer_write %7, %1[%c0] {in_bounds = [true]} : vector<2xf32>, tensor<2xf32>
    %9 = vector.transfer_read %8[%c0], %cst_0 : tensor<2xf32>, vector<1xf32>
    %10 = vector.transfer_write %9, %arg0[%c0] : vector<1xf32>, tensor<2xf32>
    return %arg1, %1, %10 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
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
