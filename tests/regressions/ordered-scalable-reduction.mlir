// Guards against a defect: llvm-backend crashes.
//
// llvm-backend crashed (SIGABRT): LLVM ERROR: Expanding reductions for scalable
// vectors is undefined.; in llvm::TargetLowering::expandVecReduceSeq <
// llvm::SelectionDAG::LegalizeVectors <
// llvm::SelectionDAGISel::CodeGenAndEmitDAG

// XFAIL: *
// FAILS-WITH: llc: LLVM ERROR: Expanding reductions for scalable vectors is undefined.
// DEFINE: %{limit} = %{memory-limit} timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),transform-preload-library{transform-library-paths=prepare_vectors.mlir},transform-interpreter{entry-point=prepare_vectors},func.func(lower-vector-multi-reduction),convert-vector-to-scf{full-unroll lower-scalable},expand-strided-metadata,lower-affine,convert-scf-to-cf,func.func(enable-arm-streaming{streaming-mode=streaming-locally}),convert-vector-to-llvm{enable-arm-sve},convert-to-llvm,reconcile-unrealized-casts)' \
// RUN:   | mlir-translate --mlir-to-llvmir \
// RUN:   | %{limit} llc -O2 -relocation-model=pic -mtriple=aarch64-unknown-linux-gnu -mattr=+sve,+sme,+sme-f64f64,+sme-i16i64 -aarch64-split-sve-objects=false \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @kernel(%arg0: memref<1x1xf32>, %arg1: memref<1xf32>) {
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0 : memref<1x1xf32>) outs(%arg1 : memref<1xf32>) attrs =  {target0} {
    ^bb0(%in: f32, %out: f32):
      %0 = arith.mulf %in, %in : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    return
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [1, [1]] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.structured.vectorize %tiled_linalg_op vector_sizes [1, [4]] : !transform.any_op
    }
    transform.yield 
  }
}

//--- checks.txt
// CHECK: ,@function

//--- prepare_vectors.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @prepare_vectors(%root: !transform.any_op {transform.readonly}) {
    transform.apply_patterns to %root {
      transform.apply_patterns.vector.transfer_permutation_patterns
      transform.apply_patterns.vector.sink_ops
      transform.apply_patterns.vector.reduction_to_contract
    } : !transform.any_op
    transform.apply_patterns to %root {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = "outerproduct"
      transform.apply_patterns.vector.lower_scan
    } : !transform.any_op
    transform.yield
  }
}

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "script0.mlir"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: -1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.backend_flags = [
    "-aarch64-split-sve-objects=false"],
  tilefuzz.workarounds = [
    "sme-frame-vl-above-svl"],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
