module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    @script0,
    "convert-elementwise-to-linalg",
    "func.func(linalg-fuse-elementwise-ops)",
    "func.func(test-linalg-elementwise-fusion-patterns{fuse-with-reshape-by-expansion})",
    "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=infer-layout-map buffer-alignment=16}",
    "func.func(promote-buffers-to-stack{max-alloc-size-in-bytes=64 max-rank-of-allocated-memref=2})",
    "ownership-based-buffer-deallocation,buffer-deallocation-simplification,bufferization-lower-deallocations"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: -5, 85, 31, -22, 68, -7, -43, 19, 2, -1, 12, -60, -1, 15, 127, -76, 9, -98, 99, 0, -128, 68, 97, 0, 84, 48, -7, -1, -91, 127, 76, 1, 127, 9, 74, -6, 127, -76, -78, 16, -128, -7, 127, 39, 103, 126, 127, 5, -5, 9, 8, 85, 2, -24, 0, 88, -5, 0, 126, 6, -24, 108, -53, -42, 127, 32, 85>},
    {argument = 1, values = array<i64: -2>},
    {argument = 2, values = array<f64: -0.5>},
    {argument = 3, values = array<i64: 0>},
    {argument = 4, values = array<i64: -1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.opt_level = 1
} {
  func.func @kernel(%arg0: tensor<8x3x3xi8>, %arg1: index, %arg2: f64, %arg3: index, %arg4: index) -> tensor<8x3x3xi8> {
    %c8 = arith.constant 8 : index
    %c3 = arith.constant 3 : index
    %c96_i8 = arith.constant 96 : i8
    %c1 = arith.constant 1 : index
    %c-1_i8 = arith.constant -1 : i8
    %c5 = arith.constant 5 : index
    %false = arith.constant false
    %cast = tensor.cast %arg0 : tensor<8x3x3xi8> to tensor<?x?x?xi8>
    %0 = arith.remui %arg1, %c8 : index
    %1 = arith.remui %arg1, %c3 : index
    %inserted = tensor.insert %c96_i8 into %cast[%0, %c1, %1] : tensor<?x?x?xi8>
    %cast_0 = tensor.cast %inserted : tensor<?x?x?xi8> to tensor<8x3x3xi8>
    %2 = scf.if %false -> (tensor<8x3x3xi8>) {
      %generated = tensor.generate  {
      ^bb0(%arg5: index, %arg6: index):
        tensor.yield %c-1_i8 : i8
      } : tensor<8x8xi8>
      scf.yield %cast_0 : tensor<8x3x3xi8>
    } else {
      %3 = scf.for unsigned %arg5 = %arg3 to %c5 step %c3 iter_args(%arg6 = %arg1) -> (index) {
        %4 = arith.muli %arg6, %arg6 : index
        scf.yield %4 : index
      } {target0}
      scf.yield %cast_0 : tensor<8x3x3xi8>
    }
    return %2 : tensor<8x3x3xi8>
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = cast %0 : !transform.any_op to !transform.op<"scf.for">
        %2 = transform.loop.pipeline %1 {iteration_interval = 2 : i64, read_latency = 3 : i64} : (!transform.op<"scf.for">) -> !transform.any_op
      }
      transform.yield 
    }
  }
}
