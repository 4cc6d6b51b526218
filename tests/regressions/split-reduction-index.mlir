// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1 ) ), got ( ( 7 ) )

// structured.split_reduction: linalg.index is left as it was.
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
func.func @kernel(%arg0: tensor<4x1xf32>, %arg1: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg0 : tensor<4x1xf32>) outs(%arg1 : tensor<1x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    %1 = linalg.index 1 : index
    %2 = arith.index_cast %1 : index to i32
    %3 = arith.sitofp %2 : i32 to f32
    %4 = arith.addf %out, %3 : f32
    linalg.yield %4 : f32
  } -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}
func.func @main() {
  %cst = arith.constant dense<1.000000e+00> : tensor<4x1xf32>
  %cst_0 = arith.constant dense<1.000000e+00> : tensor<1x1xf32>
  %0 = call @kernel(%cst, %cst_0) : (tensor<4x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
  %c0 = arith.constant 0 : index
  %cst_1 = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0, %c0], %cst_1 {in_bounds = [true, true]} : tensor<1x1xf32>, vector<1x1xf32>
  // CHECK: ( ( 1 ) )
  vector.print %1 : vector<1x1xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {inner_parallel, insert_split_dimension = 1 : i64, split_factor = 4 : i64, use_alloc} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
