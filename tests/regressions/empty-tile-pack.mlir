// RUN: mlir-opt %s -transform-interpreter=entry-point=step1 \
// RUN:   | mlir-opt -transform-interpreter=entry-point=step2 -test-transform-dialect-erase-schedule \
// RUN:   -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-runner: killed by {{SIGSEGV|SIGABRT}}

// structured.tile_using_forall: a thread without work gets a slice of negative
// size from a linalg.pack.
func.func @kernel(%arg0: tensor<2x2xi32>, %arg1: tensor<2x1x2xi32>) -> tensor<2x1x2xi32> {
  %c-3_i32 = arith.constant -3 : i32
  %pack = linalg.pack %arg0 padding_value(%c-3_i32 : i32) inner_dims_pos = [1] inner_tiles = [2] into %arg1 : tensor<2x2xi32> -> tensor<2x1x2xi32>
  return %pack : tensor<2x1x2xi32>
}
func.func @main() {
  %cst = arith.constant dense<1> : tensor<2x2xi32>
  %cst_0 = arith.constant dense<1> : tensor<2x1x2xi32>
  %0 = call @kernel(%cst, %cst_0) : (tensor<2x2xi32>, tensor<2x1x2xi32>) -> tensor<2x1x2xi32>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0, %c0], %c0_i32 {in_bounds = [true, true, true]} : tensor<2x1x2xi32>, vector<2x1x2xi32>
  // CHECK: ( ( ( 1, 1 ) ), ( ( 1, 1 ) ) )
  vector.print %1 : vector<2x1x2xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [4, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
