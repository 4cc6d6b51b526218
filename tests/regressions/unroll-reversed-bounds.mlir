// RUN: mlir-opt %s -transform-interpreter \
// RUN:   | mlir-opt -test-transform-dialect-erase-schedule -test-lower-to-llvm \
// RUN:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils | FileCheck %s
// XFAIL: *
// FAILS-WITH: FileCheck: expected {{[{][{]}}^}}1{{[{][{]}}$}}, got 2

// transform.loop.unroll gives wrong values: result 0 at []: expected 1, got 2.
func.func @kernel(%arg0: index, %arg1: f32) -> f32 {
  %cst = arith.constant 1.000000e+00 : f32
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0 = scf.for %arg2 = %c1 to %arg0 step %c3 iter_args(%arg3 = %cst) -> (f32) {
    %1 = arith.addf %arg3, %arg1 : f32
    scf.yield %1 : f32
  }
  return %0 : f32
}
func.func @main() {
  %c-300 = arith.constant -300 : index
  %cst = arith.constant 1.000000e+00 : f32
  %0 = call @kernel(%c-300, %cst) : (index, f32) -> f32
  // CHECK: {{^}}1{{$}}
  vector.print %0 : f32
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %0 {factor = 2 : i64} : !transform.any_op
    transform.yield
  }
}
