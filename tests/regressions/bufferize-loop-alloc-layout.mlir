// Guards against a defect: one-shot-bufferize gives invalid IR.
//
// the IR fails the verifier: bufferize-loop-alloc-layout.mlir:21:24:
// 'memref.alloc' op symbol operand count does not equal memref symbol count:
// expected 1, got 0

// XFAIL: *
// FAILS-WITH: mlir-opt: 'memref.alloc' op symbol operand count does not equal memref symbol count: expected 1, got 0
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(func.func(linalg-fold-unit-extent-dims))' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},convert-bufferization-to-memref,convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
#map = affine_map<(d0) -> (d0)>
module {
  func.func @kernel(%arg0: tensor<2xi32>) -> tensor<1xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[%c0] [1] [1] : tensor<2xi32> to tensor<1xi32>
    %0 = scf.for %arg1 = %c0 to %c0 step %c1 iter_args(%arg2 = %extracted_slice) -> (tensor<1xi32>) {
      %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg2 : tensor<1xi32>) {
      ^bb0(%out: i32):
        linalg.yield %out : i32
      } -> tensor<1xi32>
      scf.yield %1 : tensor<1xi32>
    }
    return %0 : tensor<1xi32>
  }
}

//--- checks.txt
// CHECK: func {{.*}}@kernel(

//--- settings.mlir
// The rest of the case, for `tilefuzz repro`.
module attributes {
  tilefuzz.version = 1,
  tilefuzz.schedule = [
    "func.func(linalg-fold-unit-extent-dims)"],
  tilefuzz.inputs = [
    {argument = 0, values = array<i64: 1>}],
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
