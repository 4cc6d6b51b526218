// RUN: mlir-opt %s -transform-interpreter -mlir-print-local-scope | not FileCheck %s --check-prefix=WRONG
// XFAIL: *
// FAILS-WITH: FileCheck: exit status 1

// transform.test.fuse_and_yield introduces a memory error: result 0 is
// uninitialised or poison at [1, 0, 0], expected 1. The WRONG lines are the
// code that comes out now.
// WRONG: func.func @kernel(%arg0: tensor<1x2xi32>) -> (tensor<2x1x7xi32>, tensor<1x2xi32>) {
// WRONG-NEXT: %c1_i32 = arith.constant 1 : i32
// WRONG-NEXT: %0 = tensor.empty() : tensor<2x1x7xi32>
// WRONG-NEXT: %1 = linalg.fill ins(%c1_i32 : i32) outs(%0 : tensor<2x1x7xi32>) -> tensor<2x1x7xi32>
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c0_0 = arith.constant 0 : index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %c2 = arith.constant 2 : index
// WRONG-NEXT: %c1_1 = arith.constant 1 : index
// WRONG-NEXT: %c1_2 = arith.constant 1 : index
// WRONG-NEXT: %2:2 = scf.for %arg1 = %c0 to %c1 step %c1_1 iter_args(%arg2 = %arg0, %arg3 = %0) -> (tensor<1x2xi32>, tensor<2x1x7xi32>) {
// WRONG-NEXT: %3:2 = scf.for %arg4 = %c0_0 to %c2 step %c1_2 iter_args(%arg5 = %arg2, %arg6 = %arg3) -> (tensor<1x2xi32>, tensor<2x1x7xi32>) {
// WRONG-NEXT: %4 = affine.apply affine_map<(d0) -> (d0 * 3)>(%arg1)
// WRONG-NEXT: %5 = affine.apply affine_map<(d0) -> (d0 * 3)>(%arg1)
// WRONG-NEXT: %6 = tensor.empty() : tensor<2x1x7xi32>
// WRONG-NEXT: %extracted_slice = tensor.extract_slice %6[%5, 0, 0] [1, 1, 7] [1, 1, 1] : tensor<2x1x7xi32> to tensor<1x1x7xi32>
// WRONG-NEXT: %extracted_slice_3 = tensor.extract_slice %0[%5, 0, 0] [1, 1, 7] [1, 1, 1] : tensor<2x1x7xi32> to tensor<1x1x7xi32>
// WRONG-NEXT: %7 = tensor.empty() : tensor<2x1x7xi32>
// WRONG-NEXT: %extracted_slice_4 = tensor.extract_slice %7[%4, 0, 0] [1, 1, 7] [1, 1, 1] : tensor<2x1x7xi32> to tensor<1x1x7xi32>
// WRONG-NEXT: %extracted_slice_5 = tensor.extract_slice %arg6[%4, 0, 0] [1, 1, 7] [1, 1, 1] : tensor<2x1x7xi32> to tensor<1x1x7xi32>
// WRONG-NEXT: %8 = linalg.fill ins(%c1_i32 : i32) outs(%extracted_slice_5 : tensor<1x1x7xi32>) -> tensor<1x1x7xi32>
// WRONG-NEXT: %extracted_slice_6 = tensor.extract_slice %1[%4, 0, 0] [1, 1, 7] [1, 1, 1] : tensor<2x1x7xi32> to tensor<1x1x7xi32>
// WRONG-NEXT: %extracted_slice_7 = tensor.extract_slice %arg5[%arg1, %arg4] [1, 1] [1, 1] : tensor<1x2xi32> to tensor<1x1xi32>
// WRONG-NEXT: %9 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0 * 3, 0, 6)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<1x1x7xi32>) outs(%extracted_slice_7 : tensor<1x1xi32>) {
// WRONG-NEXT: ^bb0(%in: i32, %out: i32):
// WRONG-NEXT: linalg.yield %c1_i32 : i32
// WRONG-NEXT: } -> tensor<1x1xi32>
// WRONG-NEXT: %inserted_slice = tensor.insert_slice %9 into %arg5[%arg1, %arg4] [1, 1] [1, 1] : tensor<1x1xi32> into tensor<1x2xi32>
// WRONG-NEXT: %inserted_slice_8 = tensor.insert_slice %8 into %arg6[%4, 0, 0] [1, 1, 7] [1, 1, 1] : tensor<1x1x7xi32> into tensor<2x1x7xi32>
// WRONG-NEXT: scf.yield %inserted_slice, %inserted_slice_8 : tensor<1x2xi32>, tensor<2x1x7xi32>
// WRONG-NEXT: }
// WRONG-NEXT: scf.yield %3#0, %3#1 : tensor<1x2xi32>, tensor<2x1x7xi32>
// WRONG-NEXT: }
// WRONG-NEXT: return %2#1, %2#0 : tensor<2x1x7xi32>, tensor<1x2xi32>
// WRONG-NEXT: }
#map = affine_map<(d0, d1) -> (d0 * 3, 0, 6)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
func.func @kernel(%arg0: tensor<1x2xi32>) -> (tensor<2x1x7xi32>, tensor<1x2xi32>) {
  %c1_i32 = arith.constant 1 : i32
  %0 = tensor.empty() : tensor<2x1x7xi32>
  %1 = linalg.fill ins(%c1_i32 : i32) outs(%0 : tensor<2x1x7xi32>) -> tensor<2x1x7xi32>
  %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%1 : tensor<2x1x7xi32>) outs(%arg0 : tensor<1x2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %c1_i32 : i32
  } -> tensor<1x2xi32>
  return %1, %2 : tensor<2x1x7xi32>, tensor<1x2xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %transfomed, %loops:2 = transform.test.fuse_and_yield %0 [1, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
