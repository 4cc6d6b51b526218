// RUN: mlir-opt %s -transform-interpreter -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// transform.test.fuse_consumer introduces a race:
// 'tensor.parallel_insert_slice' at write of element 0 of 2 conflicts with a
// write by another iteration of 'scf.forall' at reduced:15:10. The WRONG lines
// are the code that comes out now.
// WRONG: func.func @kernel(%arg0: tensor<1x2xf32>, %arg1: tensor<1x2xf32>) -> tensor<1x2xf32> {
// WRONG-NEXT: %cst = arith.constant 1.000000e+00 : f32
// WRONG-NEXT: %0:2 = scf.forall (%arg2, %arg3) in (1, 2) shared_outs(%arg4 = %arg1, %arg5 = %arg0) -> (tensor<1x2xf32>, tensor<1x2xf32>) {
// WRONG-NEXT: %extracted_slice = tensor.extract_slice %arg4[%arg2, %arg3] [1, 1] [1, 1] : tensor<1x2xf32> to tensor<1x1xf32>
// WRONG-NEXT: %2 = linalg.fill ins(%cst : f32) outs(%extracted_slice : tensor<1x1xf32>) -> tensor<1x1xf32>
// WRONG-NEXT: %inserted_slice = tensor.insert_slice %2 into %arg4[%arg2, %arg3] [1, 1] [1, 1] : tensor<1x1xf32> into tensor<1x2xf32>
// WRONG-NEXT: %extracted_slice_0 = tensor.extract_slice %inserted_slice[%arg2, %arg3] [1, 1] [1, 1] : tensor<1x2xf32> to tensor<1x1xf32>
// WRONG-NEXT: %extracted_slice_1 = tensor.extract_slice %arg0[%arg2, 0] [1, 2] [1, 1] : tensor<1x2xf32> to tensor<1x2xf32>
// WRONG-NEXT: %extracted_slice_2 = tensor.extract_slice %arg5[%arg2, 0] [1, 2] [1, 1] : tensor<1x2xf32> to tensor<1x2xf32>
// WRONG-NEXT: %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%2 : tensor<1x1xf32>) outs(%extracted_slice_2 : tensor<1x2xf32>) {
// WRONG-NEXT: ^bb0(%in: f32, %out: f32):
// WRONG-NEXT: linalg.yield %cst : f32
// WRONG-NEXT: } -> tensor<1x2xf32>
// WRONG-NEXT: scf.forall.in_parallel {
// WRONG-NEXT: tensor.parallel_insert_slice %2 into %arg4[%arg2, %arg3] [1, 1] [1, 1] : tensor<1x1xf32> into tensor<1x2xf32>
// WRONG-NEXT: tensor.parallel_insert_slice %3 into %arg5[%arg2, 0] [1, 2] [1, 1] : tensor<1x2xf32> into tensor<1x2xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: %1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%0#0 : tensor<1x2xf32>) outs(%arg0 : tensor<1x2xf32>) {
// WRONG-NEXT: ^bb0(%in: f32, %out: f32):
// WRONG-NEXT: linalg.yield %cst : f32
// WRONG-NEXT: } -> tensor<1x2xf32>
// WRONG-NEXT: return %0#1 : tensor<1x2xf32>
// WRONG-NEXT: }
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @kernel(%arg0: tensor<1x2xf32>, %arg1: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %cst = arith.constant 1.000000e+00 : f32
  %0 = linalg.fill ins(%cst : f32) outs(%arg1 : tensor<1x2xf32>) -> tensor<1x2xf32>
  %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%0 : tensor<1x2xf32>) outs(%arg0 : tensor<1x2xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %cst : f32
  } -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.fill"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [1, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %fused_consumer, %result_loops = transform.test.fuse_consumer %1 into(%forall_op) : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
