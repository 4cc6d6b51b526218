// Guards against a defect: transform.structured.vectorize gives invalid IR.
//
// the IR fails the verifier: vectorize-extract-scalable-mask.mlir:21:20:
// 'vector.mask' op expects a 'vector<[4]xi1>' mask for the maskable operation

// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.mask' op expects a 'vector<[4]xi1>' mask for the maskable operation
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @kernel(%arg0: tensor<1x1xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0:2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} outs(%arg2, %arg0 : tensor<1x1xi32>, tensor<1x1xi32>) attrs =  {target0} {
    ^bb0(%out: i32, %out_0: i32):
      %1 = linalg.index 1 : index
      %extracted = tensor.extract %arg1[%1] : tensor<1xi32>
      linalg.yield %extracted, %c1_i32 : i32, i32
    } -> (tensor<1x1xi32>, tensor<1x1xi32>)
    return %0#1 : tensor<1x1xi32>
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %tiled_linalg_op_0, %loops_1 = transform.structured.tile_using_for %tiled_linalg_op tile_sizes [0, 1] interchange = [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %transformed, %loops_2:2 = transform.structured.fuse %tiled_linalg_op_0 tile_sizes [1, 1] {apply_cleanup} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      %tiled_linalg_op_3, %loops_4:2 = transform.structured.tile_using_for %transformed tile_sizes [1, [1]] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.structured.vectorize %tiled_linalg_op_3 vector_sizes [1, [4]] {vectorize_nd_extract} : !transform.any_op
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
    "script0.mlir"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
