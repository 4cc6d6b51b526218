// RUN: mlir-opt %s -arith-expand \
// RUN:   | mlir-opt -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( ( 0 ), ( 8.01537 ) ), ( ( 0 ), ( 0 ) ) ), got ( ( ( 0 ), ( 8.01537 ) ), ( ( -0 ), ( 0 ) ) )

// arith-expand gives wrong values: result 0 at [1, 0, 0]: expected 0, got -0.
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @kernel(%arg0: tensor<2x2x1xf32>, %arg1: tensor<2x2x1xf32>) -> tensor<2x2x1xf32> {
  %cst = arith.constant 0.000000e+00 : f32
  %0 = linalg.fill ins(%cst : f32) outs(%arg0 : tensor<2x2x1xf32>) -> tensor<2x2x1xf32>
  %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0 : tensor<2x2x1xf32>) outs(%arg1 : tensor<2x2x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %2 = arith.maximumf %in, %out : f32
    linalg.yield %2 : f32
  } -> tensor<2x2x1xf32>
  return %1 : tensor<2x2x1xf32>
}
func.func @main() {
  %cst = arith.constant dense<1.000000e+00> : tensor<2x2x1xf32>
  %cst_0 = arith.constant dense<[[[0.000000e+00], [8.01537132]], [[-0.000000e+00], [-2.000000e+01]]]> : tensor<2x2x1xf32>
  %0 = call @kernel(%cst, %cst_0) : (tensor<2x2x1xf32>, tensor<2x2x1xf32>) -> tensor<2x2x1xf32>
  %c0 = arith.constant 0 : index
  %cst_1 = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0, %c0, %c0], %cst_1 {in_bounds = [true, true, true]} : tensor<2x2x1xf32>, vector<2x2x1xf32>
  // CHECK: ( ( ( 0 ), ( 8.01537 ) ), ( ( 0 ), ( 0 ) ) )
  vector.print %1 : vector<2x2x1xf32>
  return
}
