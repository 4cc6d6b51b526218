// RUN: mlir-opt %s -linalg-generalize-named-ops | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected linalg.pack

// the folder of linalg.pack (run by linalg-generalize-named-ops) gives wrong
// values: result 0 at [0, 1]: expected -1, got 65536.
// CHECK-LABEL: func @kernel(
// CHECK: linalg.pack
func.func @kernel(%arg0: i32, %arg1: tensor<1x2xi32>) -> tensor<1x2xi32> {
  %cst = arith.constant dense<65536> : tensor<1xi32>
  %pack = linalg.pack %cst padding_value(%arg0 : i32) inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<1xi32> -> tensor<1x2xi32>
  return %pack : tensor<1x2xi32>
}
