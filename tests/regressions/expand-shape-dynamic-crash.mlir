// Guards against a defect: expand-strided-metadata (pattern
// ReshapeFolder<mlir::memref::ExpandShapeOp, &getExpandedSizes,
// &getExpandedStrides>) crashes.
//
// expand-strided-metadata crashed (SIGSEGV); in mlir::IntegerAttr::getValue <
// mlir::dispatchIndexOpFoldResult < mlir::dispatchIndexOpFoldResults

// XFAIL: *
// FAILS-WITH: mlir-opt: mlir::dispatchIndexOpFoldResults
// DEFINE: %{limit} = %{memory-limit} timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// DEFINE: %{try} = %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(transform-preload-library{transform-library-paths=script0.mlir},transform-interpreter)' \
// DEFINE:   | %{limit} mlir-opt --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},convert-bufferization-to-memref,convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)' \
// DEFINE:   | FileCheck checks.txt
// RUN: %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try} && %{try}
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: tensor<?x?xf32>) -> tensor<?x?xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = linalg.fill {target0} ins(%cst : f32) outs(%arg0 : tensor<?x?xf32>) -> tensor<?x?xf32>
    return %0 : tensor<?x?xf32>
  }
}

//--- script0.mlir
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.sequence %arg0 : !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op):
      %0 = transform.structured.match attributes {target0} in %arg1 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
