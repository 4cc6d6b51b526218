// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 1, 1 ) ), got ( ( 1, 2 ) )

// structured.fuse_into_containing_op: a use after the loop gets the tiles of
// the producer, though they overlap or do not cover it.
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
func.func @kernel(%arg0: tensor<2xf32>, %arg1: tensor<1x2xf32>, %arg2: tensor<1xf32>) -> (tensor<1x2xf32>, tensor<2xf32>) {
  %cst = arith.constant 1.000000e+00 : f32
  %c0 = arith.constant 0 : index
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%arg1 : tensor<1x2xf32>) {
  ^bb0(%out: f32):
    linalg.yield %cst : f32
  } -> tensor<1x2xf32>
  %1 = scf.forall (%arg3) in (1) shared_outs(%arg4 = %arg0) -> (tensor<2xf32>) {
    %extracted_slice = tensor.extract_slice %0[0, %c0] [1, 1] [1, 1] : tensor<1x2xf32> to tensor<1x1xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel"]} ins(%extracted_slice : tensor<1x1xf32>) outs(%arg2 : tensor<1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %out : f32
    } -> tensor<1xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %2 into %arg4[%c0] [1] [1] : tensor<1xf32> into tensor<2xf32>
    }
  }
  return %0, %1 : tensor<1x2xf32>, tensor<2xf32>
}
func.func @main() {
  %cst = arith.constant dense<1.000000e+00> : tensor<2xf32>
  %cst_0 = arith.constant dense<2.000000e+00> : tensor<1x2xf32>
  %cst_1 = arith.constant dense<1.000000e+00> : tensor<1xf32>
  %0:2 = call @kernel(%cst, %cst_0, %cst_1) : (tensor<2xf32>, tensor<1x2xf32>, tensor<1xf32>) -> (tensor<1x2xf32>, tensor<2xf32>)
  %c0 = arith.constant 0 : index
  %cst_2 = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0#0[%c0, %c0], %cst_2 {in_bounds = [true, true]} : tensor<1x2xf32>, vector<1x2xf32>
  // CHECK: ( ( 1, 1 ) )
  vector.print %1 : vector<1x2xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["scf.forall"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %2:2 = transform.split_handle %1 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %2#0 into %0 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
