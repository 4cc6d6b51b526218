// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -one-shot-bufferize=bufferize-function-boundaries \
// RUN:   -test-lower-to-llvm | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN:   | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}11{{[{][{]}}$}}, got 1

// transform.loop.unroll gives wrong values: result 0 at []: expected 11, got 1.
func.func @kernel(%arg0: i32, %arg1: tensor<2xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c-7_i32 = arith.constant -7 : i32
  %c1_i32 = arith.constant 1 : i32
  %c11_i32 = arith.constant 11 : i32
  %0 = scf.for unsigned %arg2 = %c-7_i32 to %arg0 step %c1_i32 iter_args(%arg3 = %c11_i32) -> (i32)  : i32 {
    %extracted = tensor.extract %arg1[%c0] : tensor<2xi32>
    scf.yield %extracted : i32
  }
  return %0 : i32
}
func.func @main() {
  %c2_i32 = arith.constant 2 : i32
  %cst = arith.constant dense<1> : tensor<2xi32>
  %0 = call @kernel(%c2_i32, %cst) : (i32, tensor<2xi32>) -> i32
  // CHECK: {{^}}11{{$}}
  vector.print %0 : i32
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %0 {factor = 2 : i64} : !transform.any_op
    transform.yield
  }
}
