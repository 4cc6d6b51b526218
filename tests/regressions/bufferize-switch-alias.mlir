// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   | mlir-opt -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 2, 2 ), ( 2, 2 ) ), got ( ( 1, 1 ), ( 1, 1 ) )

// one-shot-bufferize gives wrong values: result 0 at [0, 0]: expected 2, got 1.
func.func @kernel(%arg0: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %cst = arith.constant 1.000000e+00 : f32
  %c0 = arith.constant 0 : index
  %0 = scf.index_switch %c0 -> tensor<2x2xf32>
  case 0 {
    scf.yield %arg0 : tensor<2x2xf32>
  }
  case 1 {
    scf.yield %arg0 : tensor<2x2xf32>
  }
  default {
    scf.yield %arg0 : tensor<2x2xf32>
  }
  %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %arg0, %1 : tensor<2x2xf32>, tensor<2x2xf32>
}
func.func @main() {
  %cst = arith.constant dense<2.000000e+00> : tensor<2x2xf32>
  %0 = bufferization.alloc_tensor() copy(%cst) : tensor<2x2xf32>
  %1:2 = call @kernel(%0) : (tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>)
  %c0 = arith.constant 0 : index
  %cst_0 = arith.constant 0.000000e+00 : f32
  %2 = vector.transfer_read %1#0[%c0, %c0], %cst_0 {in_bounds = [true, true]} : tensor<2x2xf32>, vector<2x2xf32>
  // CHECK: ( ( 2, 2 ), ( 2, 2 ) )
  vector.print %2 : vector<2x2xf32>
  return
}
