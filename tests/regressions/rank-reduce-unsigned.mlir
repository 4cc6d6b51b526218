// RUN: mlir-opt %s -test-linalg-rank-reduce-contraction-ops \
// RUN:   | mlir-opt -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( ( 4294967270 ) ) ), got ( ( ( -26 ) ) )

// test-linalg-rank-reduce-contraction-ops gives wrong values: result 0 at [0,
// 0, 0]: expected 4294967270, got -26.
func.func @kernel(%arg0: tensor<1x1x1xi32>, %arg1: tensor<1x1x1xi32>, %arg2: tensor<1x1x1xi64>) -> tensor<1x1x1xi64> {
  %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<1x1x1xi32>, tensor<1x1x1xi32>) outs(%arg2 : tensor<1x1x1xi64>) -> tensor<1x1x1xi64>
  return %0 : tensor<1x1x1xi64>
}
func.func @main() {
  %cst = arith.constant dense<-27> : tensor<1x1x1xi32>
  %cst_0 = arith.constant dense<1> : tensor<1x1x1xi32>
  %cst_1 = arith.constant dense<1> : tensor<1x1x1xi64>
  %0 = call @kernel(%cst, %cst_0, %cst_1) : (tensor<1x1x1xi32>, tensor<1x1x1xi32>, tensor<1x1x1xi64>) -> tensor<1x1x1xi64>
  %c0 = arith.constant 0 : index
  %c0_i64 = arith.constant 0 : i64
  %1 = vector.transfer_read %0[%c0, %c0, %c0], %c0_i64 {in_bounds = [true, true, true]} : tensor<1x1x1xi64>, vector<1x1x1xi64>
  // CHECK: ( ( ( 4294967270 ) ) )
  vector.print %1 : vector<1x1x1xi64>
  return
}
