module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: memref<2x2x2xi32>) {
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c2_i32 = arith.constant 2 : i32
    %alloca = memref.alloca() : memref<1xindex>
    memref.store %c8, %alloca[%c0] : memref<1xindex>
    %reshape = memref.reshape %arg0(%alloca) : (memref<2x2x2xi32>, memref<1xindex>) -> memref<8xi32>
    memref.store %c2_i32, %reshape[%c0] : memref<8xi32>
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        transform.memref.erase_dead_alloc_and_stores %arg1 : (!transform.any_op) -> ()
      }
      transform.yield 
    }
  }
}
