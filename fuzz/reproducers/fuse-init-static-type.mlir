module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: tensor<2x?xf32>, %arg1: tensor<1x?xf32>) -> tensor<2x?xf32> {
    %c1 = arith.constant 1 : index
    %cst = arith.constant -3.000000e+00 : f32
    %c1_0 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = linalg.fill {target1} ins(%cst : f32) outs(%arg0 : tensor<2x?xf32>) -> tensor<2x?xf32>
    %1 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %0) -> (tensor<2x?xf32>) {
      %extracted_slice = tensor.extract_slice %arg3[%c0, 0] [1, %c1] [1, 1] : tensor<2x?xf32> to tensor<1x?xf32>
      %2 = scf.for %arg4 = %c0 to %c1_0 step %c1 iter_args(%arg5 = %extracted_slice) -> (tensor<1x?xf32>) {
        scf.yield %arg1 : tensor<1x?xf32>
      }
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %2 into %arg3[%c0, 0] [1, %c1] [1, 1] : tensor<1x?xf32> into tensor<2x?xf32>
      }
    } {target0}
    return %1 : tensor<2x?xf32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
        %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %0 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      }
      transform.yield 
    }
  }
}
