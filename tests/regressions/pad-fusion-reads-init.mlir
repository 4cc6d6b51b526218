// RUN: mlir-opt %s -test-linalg-pad-fusion \
// RUN:   | mlir-opt -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( ( 1 ) ), ( ( 2 ) ), ( ( 2 ) ), ( ( 2 ) ), ( ( 2 ) ), ( ( 2 ) ) ), got ( ( ( 1 ) ), ( ( 1 ) ), ( ( 1 ) ), (

// test-linalg-pad-fusion gives wrong values: result 0 at [1, 0, 0]: expected 2,
// got 1.
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @kernel(%arg0: tensor<5x1x1xf32>) -> tensor<6x1x1xf32> {
  %cst = arith.constant 1.000000e+00 : f32
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%arg0 : tensor<5x1x1xf32>) {
  ^bb0(%out: f32):
    linalg.yield %out : f32
  } -> tensor<5x1x1xf32>
  %padded = tensor.pad %0 low[1, 0, 0] high[0, 0, 0] {
  ^bb0(%arg1: index, %arg2: index, %arg3: index):
    tensor.yield %cst : f32
  } : tensor<5x1x1xf32> to tensor<6x1x1xf32>
  return %padded : tensor<6x1x1xf32>
}
func.func @main() {
  %cst = arith.constant dense<2.000000e+00> : tensor<5x1x1xf32>
  %0 = call @kernel(%cst) : (tensor<5x1x1xf32>) -> tensor<6x1x1xf32>
  %c0 = arith.constant 0 : index
  %cst_0 = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0, %c0, %c0], %cst_0 {in_bounds = [true, true, true]} : tensor<6x1x1xf32>, vector<6x1x1xf32>
  // CHECK: ( ( ( 1 ) ), ( ( 2 ) ), ( ( 2 ) ), ( ( 2 ) ), ( ( 2 ) ), ( ( 2 ) ) )
  vector.print %1 : vector<6x1x1xf32>
  return
}
