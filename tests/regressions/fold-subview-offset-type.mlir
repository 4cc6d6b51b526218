// Guards against a defect: fold-memref-alias-ops (pattern
// SubViewOfSubViewFolder) gives invalid IR.
//
// the IR fails the verifier: fold-subview-offset-type.mlir:19:5: expected
// result type to be 'memref<1xf32, strided<[1]>>' or a rank-reduced version.
// (mismatch of result layout), but got 'memref<1xf32, strided<[1], offset: ?>>'

// XFAIL: *
// FAILS-WITH: mlir-opt: expected result type to be 'memref<1xf32, strided<[1]>>' or a rank-reduced version. (mismatch of result layout), but got
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter,func.func(fold-memref-alias-ops))' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: memref<1xf32>, %arg1: memref<1xf32>) {
    %subview = memref.subview %arg0[0] [1] [1] : memref<1xf32> to memref<1xf32, strided<[1]>>
    linalg.copy {target0} ins(%subview : memref<1xf32, strided<[1]>>) outs(%arg1 : memref<1xf32>)
    return
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1] interchange = [0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.loop.unroll %loops {factor = 2 : i64} : !transform.any_op
    }
    transform.yield 
  }
}

//--- checks.txt
// CHECK: func {{.*}}@kernel(

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "script0.mlir",
    "func.func(fold-memref-alias-ops)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
