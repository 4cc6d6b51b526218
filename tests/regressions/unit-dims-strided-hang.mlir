// Guards against a defect: transform.apply_patterns causes a hang.
//
// transform.apply_patterns did not finish in 0.30 s

// XFAIL: *
// FAILS-WITH: mlir-opt: killed by SIGKILL
// DEFINE: %{limit} = %{memory-limit} timeout --foreground -s KILL 5
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1)>
module {
  func.func @kernel(%arg0: memref<1x1x1xi32>, %arg1: memref<1xi32, strided<[2]>>, %arg2: memref<1x1x1xi32>) {
    %c1_i32 = arith.constant 1 : i32
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg1 : memref<1x1x1xi32>, memref<1xi32, strided<[2]>>) outs(%arg2 : memref<1x1x1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %c1_i32 : i32
    }
    return
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      apply_patterns to %arg1 {
        transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
      } : !transform.any_op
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
    {argument = 1, values = array<i64: 1>},
    {argument = 2, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
