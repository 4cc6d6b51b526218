// Guards against a defect: buffer-deallocation-pipeline gives invalid IR.
//
// the IR fails the verifier: canonicalize-rank-reducing-subview.mlir:21:5:
// 'linalg.generic' op expected operand #0 rank (3) to match the result rank of
// indexing_map (2)

// XFAIL: *
// FAILS-WITH: mlir-opt: 'linalg.generic' op expected operand #0 rank (3) to match the result rank of indexing_map (2)
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(buffer-deallocation-pipeline)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @kernel(%arg0: memref<2x2x2xf32>, %arg1: memref<2x1xf32>) {
    %cst = arith.constant 1.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg0[0, %c0, %c0] [2, 1, 1] [1, 2, 1] : memref<2x2x2xf32> to memref<2x1xf32, strided<[4, 4], offset: ?>>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%subview : memref<2x1xf32, strided<[4, 4], offset: ?>>) outs(%arg1 : memref<2x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %cst : f32
    }
    return
  }
}

//--- checks.txt
// CHECK: func {{.*}}@kernel(

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "buffer-deallocation-pipeline"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>},
    {argument = 1, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
