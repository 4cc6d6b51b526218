// Guards against a defect: convert-vector-to-scf (pattern
// TransferWriteNonPermutationLowering) gives invalid IR.
//
// the IR fails the verifier: permuted-write-mask.mlir:23:10:
// 'vector.transfer_write' op inferred mask type ('vector<2xi1>') and mask
// operand type ('vector<1xi1>') don't match

// XFAIL: *
// FAILS-WITH: mlir-opt: 'vector.transfer_write' op inferred mask type ('vector<2xi1>') and mask operand type ('vector<1xi1>') don't match
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module()' \
// RUN:   | %{limit} mlir-opt --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops},convert-bufferization-to-memref,convert-linalg-to-loops,func.func(lower-vector-mask),func.func(lower-vector-multi-reduction),convert-vector-to-scf{full-unroll},expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-vector-to-llvm,convert-to-llvm,reconcile-unrealized-casts)' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
module {
  func.func @kernel(%arg0: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %cst = arith.constant dense<1.000000e+00> : vector<2x1xf32>
    %c0 = arith.constant 0 : index
    %0 = vector.create_mask %c0, %c0 : vector<1x2xi1>
    %1 = vector.transfer_write %cst, %arg0[%c0, %c0, %c0], %0 {permutation_map = #map} : vector<2x1xf32>, tensor<2x2x2xf32>
    return %1 : tensor<2x2x2xf32>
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
