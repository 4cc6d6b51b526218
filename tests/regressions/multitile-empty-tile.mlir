// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -test-lower-to-llvm | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN:   | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-runner: killed by SIGFPE

// transform.structured.multitile_sizes gives code that crashes: 'affine.apply'
// at an affine divisor is 0.
func.func @kernel(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %cst = arith.constant -1.000000e+00 : f32
  %0 = linalg.fill ins(%cst : f32) outs(%arg0 : tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
func.func @main() {
  %cst = arith.constant dense<1.000000e+00> : tensor<2xf32>
  %0 = call @kernel(%cst) : (tensor<2xf32>) -> tensor<2xf32>
  // CHECK: finished
  vector.print str "finished\0A"
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.fill"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [5] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %low_size, %high_size, %split_point = transform.structured.multitile_sizes %tiled_op {dimension = 0 : i64, target_size = 3 : i64} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
