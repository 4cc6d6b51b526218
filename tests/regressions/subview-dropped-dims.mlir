// Guards against a defect: expand-strided-metadata (pattern SubviewFolder)
// crashes.
//
// expand-strided-metadata crashed (SIGSEGV); in
// mlir::memref::SubViewOp::getDroppedDims

// XFAIL: *
// FAILS-WITH: mlir-opt: mlir::memref::SubViewOp::getDroppedDims
// DEFINE: %{limit} = %{memory-limit} timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// DEFINE: %{try} = %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module()' \
// DEFINE:   | %{limit} mlir-opt --pass-pipeline='builtin.module(convert-bufferization-to-memref,convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)' \
// DEFINE:   | FileCheck checks.txt
// RUN: %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try}
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: memref<1x1xi32>, %arg1: memref<1xi32>) {
    %subview = memref.subview %arg0[0, 0] [1, 1] [2, 1] : memref<1x1xi32> to memref<1xi32, strided<[2]>>
    memref.copy %arg1, %subview : memref<1xi32> to memref<1xi32, strided<[2]>>
    return
  }
}

//--- checks.txt
// CHECK: func {{.*}}@kernel(

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
