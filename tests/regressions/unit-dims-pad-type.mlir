// Guards against a defect: linalg-fold-unit-extent-dims (pattern
// DropPadUnitDims) gives invalid IR.
//
// the IR fails the verifier: unit-dims-pad-type.mlir:19:15: specified type
// 'tensor<?xi32>' does not match the inferred type 'tensor<2xi32>'

// XFAIL: *
// FAILS-WITH: mlir-opt: specified type 'tensor<?xi32>' does not match the inferred type 'tensor<2xi32>'
// DEFINE: %{limit} = timeout --foreground -s KILL 100
// RUN: rm -rf "%t" && split-file "%s" "%t" && cd "%t"
// RUN: %{limit} %{mlir-opt} kernel.mlir --pass-pipeline='builtin.module(func.func(linalg-fold-unit-extent-dims))' \
// RUN:   | FileCheck checks.txt
// END.

//--- kernel.mlir
module {
  func.func @kernel(%arg0: tensor<1x2xi32>) -> tensor<1x?xi32> {
    %c0 = arith.constant 0 : index
    %c2_i32 = arith.constant 2 : i32
    %padded = tensor.pad %arg0 low[0, %c0] high[0, %c0] {
    ^bb0(%arg1: index, %arg2: index):
      tensor.yield %c2_i32 : i32
    } : tensor<1x2xi32> to tensor<1x?xi32>
    return %padded : tensor<1x?xi32>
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
  tilefuzz.lengths = [
    {svl = 128, vl = 128}],
  tilefuzz.made_with = {"llvm" = "22.1.8", "qemu" = "10.2.2", "tilefuzz" = "0.1.0"}
} {
}
