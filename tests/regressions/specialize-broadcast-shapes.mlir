// Guards against a defect: linalg-specialize-generic-ops (pattern
// mlir::linalg::LinalgSpecializationPattern) gives invalid IR.
//
// the IR fails the verifier: specialize-broadcast-shapes.mlir:20:10:
// 'linalg.broadcast' op input dim 0 should match init dim 0. input: 1, init:
// -9223372036854775808

// XFAIL: *
// FAILS-WITH: mlir-opt: 'linalg.broadcast' op input dim 0 should match init dim 0. input: 1, init: -9223372036854775808
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(linalg-specialize-generic-ops)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @kernel(%arg0: tensor<1x1xi32>, %arg1: tensor<?x1x1xi32>) -> tensor<?x1x1xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x1xi32>) outs(%arg1 : tensor<?x1x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x1x1xi32>
    return %0 : tensor<?x1x1xi32>
  }
}

//--- checks.txt
// CHECK: func {{.*}}@kernel(

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "linalg-specialize-generic-ops"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, shape = array<i64: 1, 1, 1>, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
