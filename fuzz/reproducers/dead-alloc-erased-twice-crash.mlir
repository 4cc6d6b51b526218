module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
  func.func @kernel(%arg0: i1) {
    %alloc = memref.alloc() : memref<2xi32>
    bufferization.dealloc (%alloc, %alloc : memref<2xi32>, memref<2xi32>) if (%arg0, %arg0)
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
