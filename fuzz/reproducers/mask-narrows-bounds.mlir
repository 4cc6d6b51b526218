module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 2>},
    {argument = 2, values = array<i64: 1>},
    {argument = 3, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1xi32>, %arg1: index, %arg2: memref<2xi32>, %arg3: memref<1xi32>) {
    %cst = arith.constant dense<1> : vector<2xi32>
    %c0 = arith.constant 0 : index
    %c-13_i32 = arith.constant -13 : i32
    %0 = vector.create_mask %arg1 : vector<2xi1>
    %1 = vector.mask %0 { vector.transfer_read %arg0[%c0], %c-13_i32 : memref<1xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    vector.mask %0 { vector.transfer_write %1, %arg3[%c0] : vector<2xi32>, memref<1xi32> } : vector<2xi1>
    vector.transfer_write %cst, %arg2[%c0] {in_bounds = [true]} : vector<2xi32>, memref<2xi32>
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
