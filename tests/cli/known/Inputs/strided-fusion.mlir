module attributes {tilefuzz.version = 1, tilefuzz.schedule = [@script0, "one-shot-bufferize{bufferize-function-boundaries}"]} {
  func.func @kernel(%x: i32, %in: tensor<2xi32>, %out: tensor<4xi32>) -> tensor<4xi32> {
    %fill = linalg.fill {producer} ins(%x : i32) outs(%out : tensor<4xi32>) -> tensor<4xi32>
    %result = scf.forall (%i) in (2) shared_outs(%shared = %fill) -> tensor<4xi32> {
      %own = tensor.extract_slice %shared[%i] [2] [2] : tensor<4xi32> to tensor<2xi32>
      %sum = linalg.add ins(%in, %own : tensor<2xi32>, tensor<2xi32>) outs(%own : tensor<2xi32>) -> tensor<2xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %sum into %shared[%i] [2] [2] : tensor<2xi32> into tensor<4xi32>
      }
    } {loop}
    return %result : tensor<4xi32>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
      %producer = transform.structured.match attributes {producer} in %root : (!transform.any_op) -> !transform.any_op
      %loop = transform.structured.match attributes {loop} in %root : (!transform.any_op) -> !transform.any_op
      %fused, %new = transform.structured.fuse_into_containing_op %producer into %loop : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield
    }
  }
}
