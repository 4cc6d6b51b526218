module attributes {tilefuzz.version = 1, tilefuzz.schedule = [@peel],
                   tilefuzz.inputs = [{argument = 1, values = array<i64: -9>}]} {
  func.func @kernel(%out: memref<1xindex>, %first: index) {
    %c0 = arith.constant 0 : index
    %end = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    scf.for unsigned %i = %first to %end step %c3 {
      memref.store %i, %out[%c0] : memref<1xindex>
    }
    return
  }
  module @peel attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
      %loop = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
      %first, %rest = transform.loop.peel %loop {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
      transform.yield
    }
  }
}
