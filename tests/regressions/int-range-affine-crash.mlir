// Guards against a defect: int-range-optimizations crashes.
//
// int-range-optimizations crashed (SIGSEGV); in
// mlir::dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments <
// mlir::dataflow::AbstractSparseForwardDataFlowAnalysis::visitRegionSuccessors
// < mlir::dataflow::AbstractSparseForwardDataFlowAnalysis::visitBlock

// XFAIL: *
// FAILS-WITH: mlir-opt: mlir::dataflow::AbstractSparseForwardDataFlowAnalysis::visitBlock
// DEFINE: %{limit} = %{memory-limit} timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// DEFINE: %{try} = %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries},func.func(convert-linalg-to-affine-loops),int-range-optimizations)' \
// DEFINE:   | %{limit} mlir-opt --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},convert-bufferization-to-memref,lower-affine,convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)' \
// DEFINE:   | FileCheck checks.txt
// RUN: %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try}
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: tensor<1x?xi32>) -> tensor<1x?xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.fill ins(%c1_i32 : i32) outs(%arg0 : tensor<1x?xi32>) -> tensor<1x?xi32>
    return %0 : tensor<1x?xi32>
  }
}

//--- checks.txt
// CHECK: func {{.*}}@kernel(

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries}",
    "func.func(convert-linalg-to-affine-loops)",
    "int-range-optimizations"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
