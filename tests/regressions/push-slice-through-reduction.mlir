// RUN: mlir-opt %s -test-linalg-data-layout-propagation \
// RUN:   | mlir-opt -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1 ) )

// test-linalg-data-layout-propagation introduces a memory error: result 0 is
// uninitialised or poison at [0, 0], expected 1.
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @kernel(%arg0: tensor<1x2xi32>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, 1] [1, 1] : tensor<1x2xi32> to tensor<1x1xi32>
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%extracted_slice : tensor<1x1xi32>) outs(%arg1 : tensor<1x1xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<1x1xi32>
  return %0 : tensor<1x1xi32>
}
func.func @main() {
  %cst = arith.constant dense<1> : tensor<1x2xi32>
  %cst_0 = arith.constant dense<1> : tensor<1x1xi32>
  %0 = call @kernel(%cst, %cst_0) : (tensor<1x2xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0], %c0_i32 {in_bounds = [true, true]} : tensor<1x1xi32>, vector<1x1xi32>
  // CHECK: ( ( 1 ) )
  vector.print %1 : vector<1x1xi32>
  return
}
