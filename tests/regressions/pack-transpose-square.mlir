// RUN: mlir-opt %s -transform-interpreter=entry-point=step1 \
// RUN:   | mlir-opt -transform-interpreter=entry-point=step2 -test-transform-dialect-erase-schedule \
// RUN:   -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( ( 1, 1 ) ), ( ( 1, 1 ) ) ), got ( ( ( 1, 0 ) ), ( ( 1, 0 ) ) )

// transform.structured.pack_transpose gives wrong values: result 0 at [0, 0,
// 1]: expected 1, got 0.
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @kernel(%arg0: tensor<2x1x2xf32>, %arg1: tensor<2x1x2xf32>, %arg2: tensor<2x1x1xf32>) -> tensor<2x1x2xf32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : tensor<2x1x1xf32>, tensor<2x1x2xf32>) outs(%arg1 : tensor<2x1x2xf32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    linalg.yield %out : f32
  } -> tensor<2x1x2xf32>
  return %0 : tensor<2x1x2xf32>
}
func.func @main() {
  %cst = arith.constant dense<1.000000e+00> : tensor<2x1x2xf32>
  %cst_0 = arith.constant dense<1.000000e+00> : tensor<2x1x1xf32>
  %0 = call @kernel(%cst, %cst, %cst_0) : (tensor<2x1x2xf32>, tensor<2x1x2xf32>, tensor<2x1x1xf32>) -> tensor<2x1x2xf32>
  %c0 = arith.constant 0 : index
  %cst_1 = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0, %c0, %c0], %cst_1 {in_bounds = [true, true, true]} : tensor<2x1x2xf32>, vector<2x1x2xf32>
  // CHECK: ( ( ( 1, 1 ) ), ( ( 1, 1 ) ) )
  vector.print %1 : vector<2x1x2xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.pack_greedily %0 matmul_packed_sizes = [2, 2, 2] matmul_inner_dims_order = [2, 1, 0] : (!transform.any_op) -> !transform.any_op
    %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
    %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) inner_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.pack">
    %pad_op, %expand_shape_op, %transpose_op = transform.structured.lower_pack %0 {lowerPadLikeWithInsertSlice = false} : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    %1 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.unpack">
    %empty_op, %transpose_op_0, %collapse_shape_op, %extract_slice_op = transform.structured.lower_unpack %1 {lowerUnpadLikeWithExtractSlice = false} : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
    %2 = transform.structured.match ops{["linalg.softmax"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %3 = transform.structured.decompose_interface %2 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
