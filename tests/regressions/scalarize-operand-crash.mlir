// Guards against a defect: llvm-backend crashes.
//
// llvm-backend crashed (SIGABRT): LLVM ERROR: Do not know how to scalarize this
// operator's operand!; in llvm::SelectionDAG::LegalizeTypes <
// llvm::SelectionDAGISel::CodeGenAndEmitDAG <
// llvm::SelectionDAGISel::SelectAllBasicBlocks

// XFAIL: *
// FAILS-WITH: llc: LLVM ERROR: Do not know how to scalarize this operator's operand!
// DEFINE: %{limit} = %{memory-limit} timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),func.func(lower-vector-multi-reduction),convert-vector-to-scf{full-unroll lower-scalable},expand-strided-metadata,lower-affine,convert-scf-to-cf,func.func(enable-arm-streaming{streaming-mode=streaming-locally}),convert-vector-to-llvm{enable-arm-sve},convert-to-llvm,reconcile-unrealized-casts)' \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | %{limit} llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -aarch64-split-sve-objects=false \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: memref<1x1x1x1xf64>, %arg1: memref<1x1x1x1xf64>) {
    %cst = arith.constant 1.000000e+00 : f64
    linalg.fill {target0} ins(%cst : f64) outs(%arg0 : memref<1x1x1x1xf64>)
    linalg.fill {target1} ins(%cst : f64) outs(%arg1 : memref<1x1x1x1xf64>)
    return
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops:4 = transform.structured.tile_using_for %0 tile_sizes [1, 1, 2, 1] interchange = [1, 2, 3, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.structured.vectorize %tiled_linalg_op vector_sizes [8, 5, 3, 1] : !transform.any_op
      %1 = transform.structured.match attributes {target1} in %arg1 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op_0, %loops_1:4 = transform.structured.tile_using_for %1 tile_sizes [1, 1, 1, [1]] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    }
    transform.yield 
  }
}

//--- checks.txt
// CHECK: ,@function

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "script0.mlir"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
