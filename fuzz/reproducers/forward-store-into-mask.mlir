module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    @script1],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<3xf32>) {
    %c2 = arith.constant 2 : index
    %cst = arith.constant dense<1.000000e+00> : vector<2xf32>
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant 0.000000e+00 : f32
    %0 = vector.create_mask %c1 : vector<2xi1>
    scf.for %arg1 = %c0 to %c2 step %c1 {
      %1 = vector.mask %0 { vector.transfer_read %arg0[%c1], %cst_0 {in_bounds = [true]} : memref<3xf32>, vector<2xf32> } : vector<2xi1> -> vector<2xf32>
      %2 = arith.addf %1, %cst : vector<2xf32>
      vector.transfer_write %2, %arg0[%c1] {in_bounds = [true]} : vector<2xf32>, memref<3xf32>
    } {target0}
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        transform.loop.unroll %0 {factor = 2 : i64} : !transform.any_op
      }
      transform.yield 
    }
  }
  module @script1 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        transform.memref.erase_dead_alloc_and_stores %arg1 : (!transform.any_op) -> ()
      }
      transform.yield 
    }
  }
}
