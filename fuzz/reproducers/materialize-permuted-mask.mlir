#map = affine_map<(d0, d1, d2) -> (d1)>
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x1x2xf32>, %arg1: memref<2x1x2xf32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.100000e+01 : f32
    %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %cst {permutation_map = #map} : memref<2x1x2xf32>, vector<2xf32>
    vector.transfer_write %0, %arg1[%c0, %c0, %c0] {permutation_map = #map} : vector<2xf32>, memref<2x1x2xf32>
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
