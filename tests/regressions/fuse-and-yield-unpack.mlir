// RUN: mlir-opt %s -transform-interpreter=entry-point=step1 \
// RUN:   | mlir-opt -transform-interpreter=entry-point=step2 -test-transform-dialect-erase-schedule \
// RUN:   -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1, 1, 1, 1, 1 )

// transform.test.fuse_and_yield introduces a memory error:
// 'tensor.extract_slice' at offsets [3], sizes [2] and strides [1] exceed a
// source of sizes [2].
func.func @kernel(%arg0: tensor<2x4xi32>, %arg1: tensor<5xi32>, %arg2: tensor<5xi32>) -> (tensor<5xi32>, tensor<5xi32>) {
  %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %arg1 : tensor<2x4xi32> -> tensor<5xi32>
  %0 = linalg.copy ins(%unpack : tensor<5xi32>) outs(%arg2 : tensor<5xi32>) -> tensor<5xi32>
  return %unpack, %0 : tensor<5xi32>, tensor<5xi32>
}
func.func @main() {
  %cst = arith.constant dense<1> : tensor<2x4xi32>
  %cst_0 = arith.constant dense<1> : tensor<5xi32>
  %0:2 = call @kernel(%cst, %cst_0, %cst_0) : (tensor<2x4xi32>, tensor<5xi32>, tensor<5xi32>) -> (tensor<5xi32>, tensor<5xi32>)
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0#0[%c0], %c0_i32 {in_bounds = [true]} : tensor<5xi32>, vector<5xi32>
  // CHECK: ( 1, 1, 1, 1, 1 )
  vector.print %1 : vector<5xi32>
  %2 = vector.transfer_read %0#1[%c0], %c0_i32 {in_bounds = [true]} : tensor<5xi32>, vector<5xi32>
  // CHECK: ( 1, 1, 1, 1, 1 )
  vector.print %2 : vector<5xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.copy"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %transfomed, %loops = transform.test.fuse_and_yield %0 [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
