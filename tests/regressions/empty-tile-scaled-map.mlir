// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -generate-runtime-verification \
// RUN:   -one-shot-bufferize='bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops' \
// RUN:   -convert-bufferization-to-memref -convert-linalg-to-loops -lower-vector-mask \
// RUN:   -lower-vector-multi-reduction -convert-vector-to-scf=full-unroll -expand-strided-metadata \
// RUN:   -lower-affine -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// RUN:   -reconcile-unrealized-casts | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN:   | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-runner: killed by {{SIGSEGV|SIGABRT}}

// structured.tile_reduction_using_forall: a thread without work gets a slice of
// negative size from a scaled access.
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d5 * 2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
func.func @kernel(%arg0: tensor<1x1x1x1xf32>, %arg1: tensor<1x1xf32>, %arg2: tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<1x1x1x1xf32>, tensor<1x1xf32>) outs(%arg2 : tensor<1x1x1x1xf32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    %1 = arith.addf %out, %in : f32
    linalg.yield %1 : f32
  } -> tensor<1x1x1x1xf32>
  return %0 : tensor<1x1x1x1xf32>
}
func.func @main() {
  %cst = arith.constant dense<1.000000e+00> : tensor<1x1x1x1xf32>
  %cst_0 = arith.constant dense<1.000000e+00> : tensor<1x1xf32>
  %0 = call @kernel(%cst, %cst_0, %cst) : (tensor<1x1x1x1xf32>, tensor<1x1xf32>, tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
  %c0 = arith.constant 0 : index
  %cst_1 = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0, %c0, %c0, %c0], %cst_1 {in_bounds = [true, true, true, true]} : tensor<1x1x1x1xf32>, vector<1x1x1x1xf32>
  // CHECK: ( ( ( ( 2 ) ) ) )
  vector.print %1 : vector<1x1x1x1xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 reduction_dims = [4, 5] by num_threads = [0, 0, 0, 0, 1, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
