#map = affine_map<(d0, d1, d2) -> (d2, d1, d0)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(convert-vector-to-scf)",
    @script0],
  tilefuzz.inputs = [
    {argument = 3, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2xf32>, %arg1: vector<2x2x2xf32>, %arg2: tensor<1x1x1xf32>, %arg3: tensor<2xf32>) -> tensor<1x1x1xf32> {
    %cst = arith.constant 1.000000e+00 : f32
    %c0 = arith.constant 0 : index
    linalg.fill ins(%cst : f32) outs(%arg0 : memref<2xf32>)
    %0 = vector.transfer_write %arg1, %arg2[%c0, %c0, %c0] {permutation_map = #map} : vector<2x2x2xf32>, tensor<1x1x1xf32>
    return %0 : tensor<1x1x1xf32>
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
