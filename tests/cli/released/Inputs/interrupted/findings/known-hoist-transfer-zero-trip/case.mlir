module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(loop-invariant-code-motion)",
    @script0,
    "func.func(loop-invariant-code-motion)",
    @script1],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 7>},
    {argument = 1, values = array<i64: 3, -2, 4, -9, -7, 7, 8, 2, 2, -4, 9, 8, -3, 7, -9, 9, -6, -5, -9, -6>},
    {argument = 2, values = array<i64: 6, 1, 1, 6, 5, 1>},
    {argument = 3, values = array<i64: 0>}],
  tilefuzz.target = "host",
  tilefuzz.opt_level = 0,
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.token = "tf3.chains+nests.upstream.host.2.7.wsme-frame-vl-above-svl.191500df",
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"],
  tilefuzz.made_with = {"llvm" = "22.1.8", "tilefuzz" = "0.1.0"}
} {
  func.func @kernel(%arg0: index, %arg1: memref<5x4xf64>, %arg2: memref<6xf64>, %arg3: index) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f64
    %c31_i32 = arith.constant 31 : i32
    %c1 = arith.constant 1 : index
    scf.for %arg4 = %c0 to %arg3 step %c1 {
      %0 = vector.transfer_read %arg1[%arg4, %c0], %cst {in_bounds = [true]} : memref<5x4xf64>, vector<4xf64>
      %1 = vector.transfer_read %arg2[%arg0], %cst {in_bounds = [true]} : memref<6xf64>, vector<4xf64>
      %2 = arith.addf %1, %0 : vector<4xf64>
      %3 = vector.reduction <add>, %1 : vector<4xf64> into f64
      %4 = arith.fptosi %3 : f64 to i32
      %5 = arith.remsi %4, %c31_i32 : i32
      %6 = arith.sitofp %5 : i32 to f64
      %7 = vector.broadcast %6 : f64 to vector<4xf64>
      %8 = arith.addf %2, %7 : vector<4xf64>
      vector.transfer_write %8, %arg2[%arg0] {in_bounds = [true]} : vector<4xf64>, memref<6xf64>
    }
    return
  }
  module @script0 attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.sequence %arg0 : !transform.any_op failures(suppress) {
      ^bb0(%arg1: !transform.any_op):
        %0 = transform.structured.match ops{["func.func"]} in %arg1 : (!transform.any_op) -> !transform.any_op
        %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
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
