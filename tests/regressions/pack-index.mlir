// RUN: mlir-opt %s -transform-interpreter=entry-point=step1 \
// RUN:   | mlir-opt -transform-interpreter=entry-point=step2 -test-transform-dialect-erase-schedule \
// RUN:   -one-shot-bufferize=bufferize-function-boundaries -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( ( 0, 1 ) ), got ( ( 0, 0 ) )

// structured.pack: linalg.index is left as it was.
#map = affine_map<(d0, d1) -> (d0, d1)>
func.func @kernel(%arg0: tensor<1x2xi32>) -> tensor<1x2xi32> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%arg0 : tensor<1x2xi32>) {
  ^bb0(%out: i32):
    %1 = linalg.index 1 : index
    %2 = arith.index_cast %1 : index to i32
    linalg.yield %2 : i32
  } -> tensor<1x2xi32>
  return %0 : tensor<1x2xi32>
}
func.func @main() {
  %cst = arith.constant dense<1> : tensor<1x2xi32>
  %0 = call @kernel(%cst) : (tensor<1x2xi32>) -> tensor<1x2xi32>
  %c0 = arith.constant 0 : index
  %c0_i32 = arith.constant 0 : i32
  %1 = vector.transfer_read %0[%c0, %c0], %c0_i32 {in_bounds = [true, true]} : tensor<1x2xi32>, vector<1x2xi32>
  // CHECK: ( ( 0, 1 ) )
  vector.print %1 : vector<1x2xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.pack %0 packed_sizes = [0, 2] : (!transform.any_op) -> !transform.any_op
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
