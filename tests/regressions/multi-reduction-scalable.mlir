// Guards against a defect: lower-vector-multi-reduction (pattern
// ReduceMultiDimReductionRank) gives invalid IR.
//
// the IR fails the verifier: multi-reduction-scalable.mlir:23:12:
// 'vector.extract' op inferred type(s) 'vector<[4]xi1>' are incompatible with
// return type(s) of operation 'vector<4xi1>'

// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.extract' op inferred type(s) 'vector<[4]xi1>' are incompatible with return type(s) of operation 'vector<4xi1>'
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),transform-preload-library{transform-library-paths=prepare_vectors.mlir},transform-interpreter{entry-point=prepare_vectors},func.func(lower-vector-multi-reduction),convert-vector-to-scf{full-unroll lower-scalable},expand-strided-metadata,lower-affine,convert-scf-to-cf,func.func(enable-arm-streaming{streaming-mode=streaming-locally}),convert-vector-to-llvm{enable-arm-sve},convert-to-llvm,reconcile-unrealized-casts)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @kernel(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1x1xf32>) -> tensor<1x1xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg1 : tensor<1x1x1xf32>) outs(%arg0 : tensor<1x1xf32>) attrs =  {target0} {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %out, %in : f32
      linalg.yield %1 : f32
    } -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops:3 = transform.structured.tile_using_for %0 tile_sizes [1, 1, [1]] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.structured.vectorize %tiled_linalg_op vector_sizes [1, 1, [4]] : !transform.any_op
    }
    transform.yield 
  }
}

//--- checks.txt
// CHECK: func {{.*}}@kernel(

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
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
