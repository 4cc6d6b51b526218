// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -lower-vector-mask -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: mlir-runner: killed by SIGFPE

// structured.vectorize: lanes that are masked off are divided by their padding.
#map = affine_map<(d0) -> (d0)>
func.func @kernel(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
  %c1_i32 = arith.constant 1 : i32
  %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<1xi32>) outs(%arg1 : tensor<1xi32>) {
  ^bb0(%in: i32, %out: i32):
    %1 = arith.divsi %c1_i32, %in : i32
    linalg.yield %1 : i32
  } -> tensor<1xi32>
  return %0 : tensor<1xi32>
}
func.func @main() {
  %cst = arith.constant dense<1> : tensor<1xi32>
  %0 = call @kernel(%cst, %cst) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  // CHECK: finished
  vector.print str "finished\0A"
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 vector_sizes [8] : !transform.any_op
    transform.yield
  }
}
