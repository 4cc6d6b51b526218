// RUN: mlir-opt %s -test-linalg-decompose-ops \
// RUN:   | mlir-opt -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( ( -1 ), ( -1 ) ) ), got ( ( ( -4 ), ( -4 ) ) )

// test-linalg-decompose-ops gives wrong values: result 0 at [0, 0, 0]: expected
// -1, got -4.
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @kernel(%arg0: tensor<1x2x1xi32>) -> tensor<1x2x1xi32> {
  %c1_i32 = arith.constant 1 : i32
  %c-3_i32 = arith.constant -3 : i32
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%arg0 : tensor<1x2x1xi32>) {
  ^bb0(%out: i32):
    %1 = arith.addi %c1_i32, %c-3_i32 : i32
    %2 = arith.addi %out, %1 : i32
    linalg.yield %2 : i32
  } -> tensor<1x2x1xi32>
  return %0 : tensor<1x2x1xi32>
}
func.func @main() {
  %cst = arith.constant dense<1> : tensor<1x2x1xi32>
  %0 = call @kernel(%cst) : (tensor<1x2x1xi32>) -> tensor<1x2x1xi32>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0, %c0], %c0_i32 {in_bounds = [true, true, true]} : tensor<1x2x1xi32>, vector<1x2x1xi32>
  // CHECK: ( ( ( -1 ), ( -1 ) ) )
  vector.print %1 : vector<1x2x1xi32>
  return
}
