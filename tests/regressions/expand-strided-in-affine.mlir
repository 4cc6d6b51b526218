// Guards against a defect: expand-strided-metadata (pattern
// ExtractStridedMetadataOpSubviewFolder) gives invalid IR.
//
// the IR fails the verifier: expand-strided-in-affine.mlir:20:22: dimensional
// operand cannot be used as a symbol

// XFAIL: *
// FAILS-WITH: mlir-opt: dimensional operand cannot be used as a symbol
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(expand-strided-metadata)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
module {
  func.func @views_in_affine_loops(%arg0: memref<8xf32>, %arg1: f32) {
    affine.for %arg2 = 0 to 4 {
      %subview = memref.subview %arg0[%arg2] [2] [1] : memref<8xf32> to memref<2xf32, strided<[1], offset: ?>>
      affine.parallel (%arg3) = (0) to (2) {
        %subview_0 = memref.subview %subview[%arg3] [1] [1] : memref<2xf32, strided<[1], offset: ?>> to memref<1xf32, strided<[1], offset: ?>>
        linalg.fill ins(%arg1 : f32) outs(%subview_0 : memref<1xf32, strided<[1], offset: ?>>)
      }
    }
    return
  }
}

//--- checks.txt
// CHECK: func {{.*}}@views_in_affine_loops(

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.entry = "views_in_affine_loops",
  tilefuzz.schedule = [
    "expand-strided-metadata"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}]
} {
}
