// Guards against a defect: canonicalize (pattern
// mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp,
// SliceReturnTypeCanonicalizer, SliceCanonicalizer>) gives invalid IR.
//
// the IR fails the verifier: canonicalize-rank-reducing-slice.mlir:20:24:
// 'tensor.cast' op operand type 'tensor<0x1xf32>' and result type
// 'tensor<1x?xf32>' are cast incompatible

// XFAIL: *
// FAILS-WITH: mlir-opt: 'tensor.cast' op operand type 'tensor<0x1xf32>' and result type 'tensor<1x?xf32>' are cast incompatible
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(canonicalize)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: tensor<1x1x1xf32>) -> tensor<1x?xf32> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, %c0, 1] [1, 1, 1] : tensor<1x1x1xf32> to tensor<1x?xf32>
    return %extracted_slice : tensor<1x?xf32>
  }
}

//--- checks.txt
// CHECK: func {{.*}}@kernel(

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "canonicalize"],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
