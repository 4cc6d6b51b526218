// RUN: mlir-opt %s -transform-interpreter=entry-point=step1 \
// RUN:   | mlir-opt -transform-interpreter=entry-point=step2 -test-transform-dialect-erase-schedule \
// RUN:   -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( -5, 2, -5, 2, -5, 2, -5, 2, -5, 2, -5, 2, -5, 2, -5, 2, -5, 2, -5, 2, -5 ), got ( -5, 2, -5, 2, -5, 2, -5, 2,

// transform.structured.fuse gives wrong values: result 0 at [17]: expected 2,
// got -5.
func.func @kernel(%arg0: tensor<1x1x5x5xi32>, %arg1: tensor<21xi32>, %arg2: tensor<5x5xi32>) -> tensor<21xi32> {
  %c0 = arith.constant 0 : index
  %unpack = linalg.unpack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [1, 0] inner_tiles = [5, 5] into %arg2 : tensor<1x1x5x5xi32> -> tensor<5x5xi32>
  %extracted_slice = tensor.extract_slice %unpack[0, %c0] [5, 5] [1, 1] : tensor<5x5xi32> to tensor<5x5xi32>
  %unpack_0 = linalg.unpack %extracted_slice inner_dims_pos = [0] inner_tiles = [5] into %arg1 : tensor<5x5xi32> -> tensor<21xi32>
  return %unpack_0 : tensor<21xi32>
}
func.func @main() {
  %cst = arith.constant dense<[[[[-5, 2, -5, 2, -5], [2, -5, 2, -5, 2], [-5, 2, -5, 2, -5], [2, -5, 2, -5, 2], [-5, 2, -5, 2, -5]]]]> : tensor<1x1x5x5xi32>
  %cst_0 = arith.constant dense<1> : tensor<21xi32>
  %cst_1 = arith.constant dense<1> : tensor<5x5xi32>
  %0 = call @kernel(%cst, %cst_0, %cst_1) : (tensor<1x1x5x5xi32>, tensor<21xi32>, tensor<5x5xi32>) -> tensor<21xi32>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0], %c0_i32 {in_bounds = [true]} : tensor<21xi32>, vector<21xi32>
  // CHECK: ( -5, 2, -5, 2, -5, 2, -5, 2, -5, 2, -5, 2, -5, 2, -5, 2, -5, 2, -5, 2, -5 )
  vector.print %1 : vector<21xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1:2 = transform.split_handle %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %transformed, %loops = transform.structured.fuse %1#1 tile_sizes [17] {apply_cleanup} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
