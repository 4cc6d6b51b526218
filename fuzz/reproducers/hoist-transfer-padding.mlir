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
  func.func @kernel(%arg0: memref<1xi32>, %arg1: memref<1x2xi32>) {
    %cst = arith.constant dense<1> : vector<2xi32>
    %c0 = arith.constant 0 : index
    %c11_i32 = arith.constant 11 : i32
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %c2 step %c1 {
      %0 = vector.transfer_read %arg0[%c0], %c11_i32 : memref<1xi32>, vector<2xi32>
      %1 = arith.addi %0, %cst : vector<2xi32>
      vector.transfer_write %0, %arg1[%c0, %c0] {in_bounds = [true]} : vector<2xi32>, memref<1x2xi32>
      vector.transfer_write %1, %arg0[%c0] : vector<2xi32>, memref<1xi32>
    }
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["func.func"]} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
      }
      transform.yield
    }
  }
}
