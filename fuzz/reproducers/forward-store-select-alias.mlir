module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    @script1,
    "func.func(test-vector-transferop-opt)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x1xf32>, %arg1: memref<2x1xf32>, %arg2: i1) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant -1.300000e+01 : f32
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %c2 step %c1 {
      %0 = vector.transfer_read %arg0[%c0, %c0], %cst_0 {in_bounds = [true, true]} : memref<2x1xf32>, vector<2x1xf32>
      %1 = arith.select %arg2, %arg0, %arg1 : memref<2x1xf32>
      %2 = vector.transfer_read %1[%c0, %c0], %cst : memref<2x1xf32>, vector<2x1xf32>
      %3 = arith.fptosi %2 : vector<2x1xf32> to vector<2x1xi32>
      %4 = arith.sitofp %3 : vector<2x1xi32> to vector<2x1xf32>
      %5 = arith.addf %0, %4 : vector<2x1xf32>
      vector.transfer_write %5, %arg0[%c0, %c0] {in_bounds = [true, true]} : vector<2x1xf32>, memref<2x1xf32>
    } {target0}
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = cast %0 : !transform.any_op to !transform.op<"scf.for">
        %peeled_loop, %remainder_loop = transform.loop.peel %1 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
  module @script1 attributes {transform.with_named_sequence} {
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
