module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -27>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128},
    {svl = 256, vl = 128},
    {svl = 512, vl = 512},
    {svl = 1024, vl = 256},
    {svl = 2048, vl = 2048}]
} {
  func.func @kernel(%arg0: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = vector.broadcast %arg0 : i32 to vector<1xi32>
    %1 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %0) -> (vector<1xi32>) {
      %3 = vector.extract %arg2[0] : i32 from vector<1xi32>
      %4 = arith.addi %3, %3 : i32
      %5 = vector.broadcast %4 : i32 to vector<1xi32>
      scf.yield %5 : vector<1xi32>
    }
    %2 = vector.extract %1[0] : i32 from vector<1xi32>
    return %2 : i32
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
      transform.yield
    }
  }
}
