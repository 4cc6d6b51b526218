module attributes {tilefuzz.version = 1, tilefuzz.schedule = [@script0, "one-shot-bufferize{bufferize-function-boundaries}"]} {
  func.func @kernel(%x: i32, %out: tensor<3xi32>) -> i32 {
    %fill = linalg.fill {producer} ins(%x : i32) outs(%out : tensor<3xi32>) -> tensor<3xi32>
    %result = scf.forall (%i) in (2) shared_outs(%shared = %fill) -> tensor<3xi32> {
      %last = tensor.extract_slice %shared[2] [1] [1] : tensor<3xi32> to tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %last into %shared[%i] [1] [1] : tensor<1xi32> into tensor<3xi32>
      }
    } {loop}
    %c1 = arith.constant 1 : index
    %element = tensor.extract %result[%c1] : tensor<3xi32>
    return %element : i32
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
