// Guards against a defect: one-shot-bufferize gives invalid IR.
//
// the IR fails the verifier: bufferize-rank-reducing-insert.mlir:22:23:
// expected result type to be 'memref<1x1x1xf32, strided<[1, 2, 1], offset: ?>>'
// or a rank-reduced version. (mismatch of result layout), but got
// 'memref<1x1xf32, strided<[1, 2], offset: ?>>'

// XFAIL: *
// FAILS-WITH: mlir-opt: expected result type to be 'memref<1x1x1xf32, strided<[1, 2, 1], offset: ?>>' or a rank-reduced version. (mismatch of re
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module()' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},convert-bufferization-to-memref,convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1x1xf32>) -> tensor<1x?x1xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[0, %c0, 0] [1, %c1, 1] [1, 2, 1] : tensor<1x1x1xf32> to tensor<1x?x1xf32>
    %inserted_slice = tensor.insert_slice %arg1 into %extracted_slice[0, %c0, 0] [1, 1, 1] [1, 1, 1] : tensor<1x1xf32> into tensor<1x?x1xf32>
    return %inserted_slice : tensor<1x?x1xf32>
  }
}

//--- checks.txt
// CHECK: func {{.*}}@kernel(

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
