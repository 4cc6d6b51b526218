// Guards against a defect: expand-strided-metadata (pattern
// ExtractStridedMetadataOpSubviewFolder) gives invalid IR.
//
// the IR fails the verifier: subview-metadata-sizes.mlir:18:24: expected result
// type with size = 2 instead of 1 in dim = 0

// XFAIL: *
// FAILS-WITH: mlir-opt: expected result type with size = 2 instead of 1 in dim = 0
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries})' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},convert-bufferization-to-memref,convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: tensor<2x2x2xi32>) -> (tensor<1x2xi32>, tensor<1x2xi32>) {
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, 2, 1] [1, 1, 1] : tensor<2x2x2xi32> to tensor<1x2xi32>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[0, 0] [1, 2] [1, 1] : tensor<1x2xi32> to tensor<1x2xi32>
    return %extracted_slice, %extracted_slice_0 : tensor<1x2xi32>, tensor<1x2xi32>
  }
}

//--- checks.txt
// CHECK: func {{.*}}@kernel(

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "one-shot-bufferize{bufferize-function-boundaries}"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1, 2>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
