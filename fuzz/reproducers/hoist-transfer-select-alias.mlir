module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 0>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<1x1xi32>, %arg1: memref<1x1xi32>, %arg2: i1) {
    %cst = arith.constant dense<1> : vector<1xi32>
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %c2 step %c1 {
      %0 = arith.select %arg2, %arg1, %arg0 : memref<1x1xi32>
      %1 = vector.transfer_read %0[%c0, %c0], %c0_i32 : memref<1x1xi32>, vector<1xi32>
      %2 = arith.addi %cst, %1 : vector<1xi32>
      vector.transfer_write %2, %arg0[%c0, %c0] {in_bounds = [true]} : vector<1xi32>, memref<1x1xi32>
    }
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["func.func"]} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
      }
      transform.yield
    }
  }
}
