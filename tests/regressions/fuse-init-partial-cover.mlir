// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected ( 1, 1 ), got ( 1, 2 )

// structured.fuse_into_containing_op: an init moves into a loop whose slices
// overlap, or do not cover it.
func.func @kernel(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant 0 : index
  %cst = arith.constant 1.000000e+00 : f32
  %0 = linalg.fill ins(%cst : f32) outs(%arg0 : tensor<2xf32>) -> tensor<2xf32>
  %1 = scf.forall (%arg1) in (1) shared_outs(%arg2 = %0) -> (tensor<2xf32>) {
    %extracted_slice = tensor.extract_slice %arg2[%c0] [1] [1] : tensor<2xf32> to tensor<1xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %extracted_slice into %arg2[%c0] [1] [1] : tensor<1xf32> into tensor<2xf32>
    }
  }
  return %1 : tensor<2xf32>
}
func.func @main() {
  %cst = arith.constant dense<2.000000e+00> : tensor<2xf32>
  %0 = call @kernel(%cst) : (tensor<2xf32>) -> tensor<2xf32>
  %c0 = arith.constant 0 : index
  %cst_0 = arith.constant 0.000000e+00 : f32
  %1 = vector.transfer_read %0[%c0], %cst_0 {in_bounds = [true]} : tensor<2xf32>, vector<2xf32>
  // CHECK: ( 1, 1 )
  vector.print %1 : vector<2xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["scf.forall"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.match ops{["linalg.fill"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %0 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
