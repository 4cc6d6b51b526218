// RUN: mlir-opt %s -linalg-fuse-elementwise-ops \
// RUN:   | mlir-opt -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 2, 2 ), got ( 2, 3 )

// linalg-fuse-elementwise-ops: a producer that reads its init is fused into a
// consumer that broadcasts it, so the init is updated once for each position of
// the broadcast.
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (0)>
func.func @kernel(%arg0: tensor<2xf32>, %arg1: tensor<1xf32>) -> tensor<2xf32> {
  %cst = arith.constant 1.000000e+00 : f32
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg1 : tensor<1xf32>) {
  ^bb0(%out: f32):
    %2 = arith.addf %out, %cst : f32
    linalg.yield %2 : f32
  } -> tensor<1xf32>
  %1 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel"]} ins(%0 : tensor<1xf32>) outs(%arg0 : tensor<2xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
func.func @main() {
  %cst = arith.constant dense<1.000000e+00> : tensor<2xf32>
  %cst_0 = arith.constant dense<1.000000e+00> : tensor<1xf32>
  %0 = call @kernel(%cst, %cst_0) : (tensor<2xf32>, tensor<1xf32>) -> tensor<2xf32>
  %c0 = arith.constant 0 : index
  %cst_1 = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0], %cst_1 {in_bounds = [true]} : tensor<2xf32>, vector<2xf32>
  // CHECK: ( 2, 2 )
  vector.print %1 : vector<2xf32>
  return
}
